import type { Base } from "../../../rules/geometry/base.ts";
import { placeOf, type Place } from "../../../rules/geometry/map.ts";
import { baseOf } from "../../../foundry/encounter/map.ts";

/** On a grid a token fills its spaces, however its picture is turned. */
export function footprint(token: TokenDocument.Implementation, scene: Scene.Implementation): Base {
  return scene.grid.isGridless ? baseOf(token) : { ...baseOf(token, scene.grid.isSquare), rotation: 0 };
}

/** Where a token stands, for the record. Turning a round base changes nothing. */
export function placeOfToken(token: TokenDocument.Implementation): Place | undefined {
  if (!token.parent) return undefined;
  const base = footprint(token, token.parent);
  return placeOf(base.round ? { ...base, rotation: 0 } : base);
}
