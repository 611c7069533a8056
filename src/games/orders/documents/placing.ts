import { looseHooks } from "../../../foundry/compat.ts";
import { displace, positionOf, type Placement, type PlacingOptions } from "../../../foundry/encounter/displace.ts";
import { pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { pieceOf } from "../../../foundry/encounter/pieces.ts";
import { tab } from "../../../foundry/tab.ts";
import type { StoredEvent } from "../../../rules/orders/events.ts";
import type { Position } from "../../../rules/orders/state.ts";

type Token = TokenDocument.Implementation;

/** A referee that fails before it has moved the tokens leaves them where they are, and the map is believed again. */
const GIVE_UP_AFTER = 10_000;

/**
 * By combatant id, the places that the rules have given to bases whose tokens may not be there yet. Every tab reads the
 * map with these, so that neither a survey nor the next command goes by where a token is about to leave.
 */
const due = new Map<string, Position>();

export function duePlaces(): Position[] {
  return [...due.values()];
}

export function placementOf(token: Token, { x, y, rotation, elevation, level }: Position): Placement {
  const size = token.parent ? pixelsPerUnit(token.parent) : 1;
  const { width, height } = token.getSize();
  const placement: Placement = { x: Math.round(x * size - width / 2), y: Math.round(y * size - height / 2), rotation };
  if (elevation !== undefined) placement.elevation = elevation;
  if (level) placement.level = level;
  return placement;
}

function isSameSpot(one: Placement, other: Placement): boolean {
  return one.x === other.x && one.y === other.y && one.rotation === other.rotation;
}

/** Leaves any place that a later entry has given. */
function forget(places: Position[]): void {
  for (const place of places) {
    const latest = due.get(place.id);
    if (latest && isSameSpot(latest, place)) due.delete(place.id);
  }
}

/** In every tab, as an entry arrives. */
export function expectPlaces(events: StoredEvent[]): void {
  const places = events.flatMap((event) => (event.type === "placed" ? event.places : []));
  if (!places.length) return;
  for (const place of places) due.set(place.id, place);
  tab.after(GIVE_UP_AFTER, () => forget(places.filter((place) => due.get(place.id) === place)));
}

/** In the referee's tab. */
export function placeBases(combat: Combat.Implementation | null, places: Position[]): Promise<void> {
  const placements = new Map<Token, Placement>();
  for (const place of places) {
    const token = combat?.combatants.get(place.id)?.token;
    if (token) placements.set(token, placementOf(token, place));
  }
  return displace(placements).finally(() => forget(places));
}

/** A token speaks for itself again once it has arrived, or has been moved by anything but the game. */
export function watchArrivals(): void {
  looseHooks.on("updateToken", (token: Token, changes: object, options: PlacingOptions) => {
    const place = due.size ? due.get(pieceOf(token)?.id ?? "") : undefined;
    if (!place || !["x", "y", "rotation"].some((key) => key in changes)) return;
    if (!options.dominoesPlaces || isSameSpot(positionOf(token), placementOf(token, place))) due.delete(place.id);
  });
}

/** For bases that this tab is about to put elsewhere. */
export function overrulePlaces(ids: string[]): void {
  for (const id of ids) due.delete(id);
}
