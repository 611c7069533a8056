import { dotted, levelOf, UNCONSTRAINED } from "../compat.ts";
import { notify, t } from "../text.ts";

type Token = TokenDocument.Implementation;

/** Where a token is to stand, in the terms of its own data. What is left out stays as it is. */
export interface Placement {
  x: number;
  y: number;
  rotation?: number;
  elevation?: number;
  level?: string;
}

/** The options of a token update, as far as they say that a game made it. */
export interface PlacingOptions {
  dominoesPlaces?: boolean;
}

/** Where a token will stand once any animation has ended. */
export function positionOf(token: Token): Placement {
  const { x, y, rotation } = token._source;
  const level = levelOf(token);
  return { x, y, rotation, elevation: token._source.elevation ?? 0, ...(level && { level }) };
}

/** Whichever way it faces. */
export function samePlace(one: Placement, other: Placement): boolean {
  const sameLevel = !one.level || !other.level || one.level === other.level;
  return one.x === other.x && one.y === other.y && one.elevation === other.elevation && sameLevel;
}

/** Foundry keeps whole pixels. */
function destination(token: Token, place: Placement): Placement {
  const now = positionOf(token);
  return {
    x: Math.round(place.x),
    y: Math.round(place.y),
    rotation: place.rotation ?? now.rotation,
    elevation: place.elevation ?? now.elevation,
    ...(now.level && { level: place.level ?? now.level }),
  };
}

/** A plain update would walk there: walls and tokens would stop it, and Regions on the way would see it. */
function jumpTo({ rotation: _rotation, ...place }: Placement): Record<string, unknown> {
  const waypoints = [{ ...place, action: "displace" }];
  return { waypoints, method: "api", autoRotate: false, showRuler: false, constrainOptions: UNCONSTRAINED };
}

function warnOfStrays(strays: Token[]): void {
  const names = strays.map(({ hidden, name }) => (hidden ? t("DOMINOES.unseen") : name));
  notify(t("DOMINOES.moves.notPlaced", { names: t.list(names, "and") }), "warn");
}

/**
 * Puts tokens in their places at once, whatever lies between, and warns of any that did not get there. It is nobody's
 * move, and no game judges it. Ctrl+Z reverses it only if it is `undoable`.
 */
export async function displace(places: ReadonlyMap<Token, Placement>, { undoable = false } = {}): Promise<void> {
  const wanted = [...places]
    .filter(([token]) => token.id && token.parent?.tokens.has(token.id))
    .map(([token, place]) => ({ token, place: destination(token, place) }));
  const elsewhere = ({ token, place }: (typeof wanted)[number]): boolean => !samePlace(positionOf(token), place);
  for (const scene of new Set(wanted.map(({ token }) => token.parent))) {
    const here = wanted.filter(({ token }) => token.parent === scene);
    const updates = here.map(({ token, place }) => dotted({ _id: token.id, ...place }));
    const movement = Object.fromEntries(here.filter(elsewhere).map(({ token, place }) => [token.id, jumpTo(place)]));
    const placing: PlacingOptions = { dominoesPlaces: !undoable };
    await scene?.updateEmbeddedDocuments("Token", updates, dotted({ movement, ...placing }));
  }
  const strays = wanted.filter(elsewhere).map(({ token }) => token);
  if (strays.length) warnOfStrays(strays);
}
