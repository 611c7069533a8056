import type { Point } from "../geometry/base.ts";
import type { GameMap, Place } from "../geometry/map.ts";
import type { Side } from "../side.ts";
import type { Audience, Livery } from "./picture.ts";

const NO_SIDE: Livery = { color: "#808080", seat: 0 };

export function liveryOf(sides: readonly Side[], id: string): Livery {
  const seat = sides.findIndex((side) => side.id === id);
  const side = sides[seat];
  return side ? { color: side.color, seat } : NO_SIDE;
}

/** Where players see only what their tokens see, the walls would show them rooms that they have not found. */
export function mapFor(map: GameMap | undefined, { gm }: Audience): GameMap | undefined {
  if (!map?.veiled || gm) return map;
  const areas = map.areas?.filter(({ kind }) => kind !== "cover" && kind !== "rough");
  return { ...map, walls: [], ...(areas && { areas }) };
}

/** The straight way from one place to another, if they differ. */
export function trailBetween(from: Place | undefined, to: Place | undefined): Point[] | undefined {
  return from && to && (from.x !== to.x || from.y !== to.y) ? [from] : undefined;
}
