import { distance, type Point } from "../../geometry/base.ts";
import { footprints } from "../map-facts.ts";
import type { PublicUnit } from "../state.ts";
import type { Armies, Ground } from "./types.ts";

/** A unit's enemies on the map, from the nearest to a point. */
export function enemiesFrom({ units }: Armies, ground: Ground, unit: PublicUnit, point: Point): PublicUnit[] {
  return units
    .filter(({ side, lost }) => side !== unit.side && !lost)
    .map((enemy) => ({ enemy, away: Math.min(...footprints(enemy, ground).map((base) => distance(point, base))) }))
    .filter(({ away }) => away < Infinity)
    .sort((one, other) => one.away - other.away)
    .map(({ enemy }) => enemy);
}
