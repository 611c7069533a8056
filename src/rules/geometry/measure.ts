import { gap, stature, type Base, type ElevatedPoint } from "./base.ts";
import type { GameMap } from "./map.ts";
import type { CoverCause, Terrain } from "./terrain.ts";
import { coverAgainst } from "./cover.ts";
import { blocked } from "./walls.ts";

/** What the map says of one figure aiming at another. `distance` is in scene units. */
export interface Measure {
  distance: number;
  contact: boolean;
  blocked: boolean;
  /** What shelters the target from this shot. It is given in melee too, where it does not count. */
  cover?: CoverCause;
}

/** A map's grid, and how it counts. */
export interface Ruler extends Omit<GameMap["grid"], "units"> {
  /** The length in scene units of a way between centers, in pixels, elevation too. */
  length: (path: readonly ElevatedPoint[]) => number;
}

/** Bases this close, as a share of a grid space, are in contact: tokens are placed by hand. */
const CONTACT = 0.12;
/** A hexagon from point to point, for one that is 1 from side to side. */
const HEX_LENGTH = 2 / Math.sqrt(3);

/** The size of a space, in pixels. */
export function spaceSize({ type, size }: Pick<Ruler, "type" | "size">): { width: number; height: number } {
  return {
    width: type.endsWith("columns") ? size * HEX_LENGTH : size,
    height: type.endsWith("rows") ? size * HEX_LENGTH : size,
  };
}

/** The center of the space of `base` that is nearest to a point. A large figure also fills the spaces above it. */
function nearestSpace(base: Base, to: ElevatedPoint, ruler: Ruler): ElevatedPoint {
  const toward = (offset: number, spare: number): number =>
    Math.sign(offset) * Math.min(Math.abs(offset), Math.max(0, spare));
  const space = spaceSize(ruler);
  const foot = base.elevation ?? 0;
  const rise = Math.max(0, (to.elevation ?? 0) - foot);
  return {
    x: base.x + toward(to.x - base.x, (base.width - space.width) / 2),
    y: base.y + toward(to.y - base.y, (base.height - space.height) / 2),
    elevation: foot + toward(rise, stature(base) - ruler.size),
  };
}

/** In scene units: as the ruler counts between the nearest spaces, or without a grid from edge to edge. */
export function rangeBetween(from: Base, to: Base, ruler: Ruler): number {
  if (ruler.type === "none") return gap(from, to) / (ruler.size / ruler.distance);
  const start = nearestSpace(from, to, ruler);
  return ruler.length([start, nearestSpace(to, start, ruler)]);
}

export function measure(shooter: Base, target: Base, ruler: Ruler, terrain: Terrain): Measure {
  const measured: Measure = {
    distance: rangeBetween(shooter, target, ruler),
    contact: gap(shooter, target) <= ruler.size * CONTACT,
    blocked: blocked(shooter, target, terrain.screens),
  };
  const cover = coverAgainst(shooter, target, terrain);
  if (cover) measured.cover = cover;
  return measured;
}
