import type { PlacingOptions } from "../../../foundry/encounter/displace.ts";
import { pieceOf } from "../../../foundry/encounter/pieces.ts";
import { looseHooks } from "../../../foundry/compat.ts";
import { tab } from "../../../foundry/tab.ts";
import type { StoredEvent } from "../../../rules/orders/events.ts";
import type { Position } from "../../../rules/orders/state.ts";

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

/** Leaves any place that a later entry has given. */
export function forgetPlaces(places: Position[]): void {
  for (const { id, x, y, rotation } of places) {
    const latest = due.get(id);
    if (latest?.x === x && latest.y === y && latest.rotation === rotation) due.delete(id);
  }
}

export function expectPlaces(events: StoredEvent[]): void {
  const places = events.flatMap((event) => (event.type === "placed" ? event.places : []));
  if (!places.length) return;
  for (const place of places) due.set(place.id, place);
  tab.after(GIVE_UP_AFTER, () => {
    for (const place of places) {
      if (due.get(place.id) === place) due.delete(place.id);
    }
  });
}

/** A token that a person moves or turns is where they have put it. */
export function watchHands(): void {
  looseHooks.on("updateToken", (token: TokenDocument.Implementation, changes: object, options: PlacingOptions) => {
    if (options.dominoesPlaces || !["x", "y", "rotation"].some((key) => key in changes)) return;
    const piece = pieceOf(token);
    if (piece) due.delete(piece.id);
  });
}
