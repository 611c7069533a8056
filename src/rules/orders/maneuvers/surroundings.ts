import type { Area } from "../../geometry/areas.ts";
import { between, distance, RADIANS, type Base, type ElevatedPoint } from "../../geometry/base.ts";
import type { Bounds } from "../../geometry/bounds.ts";
import { blocked, wallsNear, type Wall } from "../../geometry/walls.ts";
import { footprints, type Footprint } from "../map-facts.ts";
import type { PublicUnit } from "../state.ts";
import { SLACK, intrudes, isOnSameFloor } from "./overlap.ts";
import type { Armies, Ground } from "./types.ts";

/** Taken for bases that are not on the battle's scene. */
const PIXELS_AN_INCH = 50;

export interface Obstacle {
  kind: "friend" | "enemy" | "wall" | "edge";
  shape: Base;
  unit?: string;
}

/** All that some moving bases may meet, in scene units. */
export interface Surroundings {
  obstacles: Obstacle[];
  /** In pixels. */
  rough: Area[];
  /** Pixels to a scene unit. */
  pixels: number;
  /** An overlap that is no more than touching. */
  slack: number;
}

export function pixelsUnder({ options }: Armies, { scene }: Ground, base: Footprint): number {
  if (scene?.id !== base.scene) return PIXELS_AN_INCH / options.scale;
  return scene.map.grid.size / scene.map.grid.distance;
}

export function inPixels({ x, y, elevation = 0 }: ElevatedPoint, pixels: number): ElevatedPoint {
  return { x: x * pixels, y: y * pixels, elevation: elevation * pixels };
}

/** The land beyond each of the map's four edges. */
function edgesOf({ x, y, width, height }: Bounds, pixels: number): Obstacle[] {
  const size = 4 * Math.max(width, height);
  const center = { x: x + width / 2, y: y + height / 2 };
  const centers = [1, -1].flatMap((sign) => [
    { x: center.x + (sign * (width + size)) / 2, y: center.y },
    { x: center.x, y: center.y + (sign * (height + size)) / 2 },
  ]);
  const square = { width: size / pixels, height: size / pixels, rotation: 0, round: false };
  return centers.map((each) => ({ kind: "edge", shape: { ...square, x: each.x / pixels, y: each.y / pixels } }));
}

function wallAsObstacle({ a, b }: Wall, pixels: number): Obstacle {
  const { x, y } = between(a, b, 0.5);
  const rotation = Math.atan2(b.y - a.y, b.x - a.x) / RADIANS;
  const shape = { x: x / pixels, y: y / pixels, width: distance(a, b) / pixels, height: 0, rotation, round: false };
  return { kind: "wall", shape };
}

function wallsAround(center: ElevatedPoint, radius: number, walls: readonly Wall[]): Wall[] {
  const bars = (wall: Wall): boolean => blocked(center, between(center, between(wall.a, wall.b, 0.5), 2), [wall]);
  return wallsNear(center, radius, walls).filter((wall) => !wall.stopsFrom || bars(wall));
}

/** What lies round the `bases` of the `movers`, who go no farther than `reach`. */
export function surroundingsOf(
  armies: Armies,
  ground: Ground,
  movers: readonly PublicUnit[],
  bases: readonly Footprint[],
  reach: number,
): Surroundings {
  const [first] = bases;
  if (!first) throw new RangeError("surroundings need a base");
  const pixels = pixelsUnder(armies, ground, first);
  // A unit may turn, or string its bases out.
  const sprawl = bases.reduce((sum, { width, height }) => sum + width + height, 0);
  const radius = reach + sprawl + Math.max(...bases.map((base) => distance(first, base)));
  const obstacles: Obstacle[] = [];
  for (const unit of armies.units) {
    if (movers.some(({ id }) => id === unit.id)) continue;
    const kind = unit.side === movers[0]?.side ? "friend" : "enemy";
    for (const shape of footprints(unit, ground)) {
      if (distance(first, shape) > radius + shape.width + shape.height) continue;
      if (isOnSameFloor(first, shape)) obstacles.push({ kind, shape, unit: unit.id });
    }
  }
  const { walls = [], areas = [] } = ground.terrainUnder?.(first) ?? {};
  for (const wall of wallsAround(inPixels(first, pixels), radius * pixels, walls)) {
    obstacles.push(wallAsObstacle(wall, pixels));
  }
  if (ground.scene?.id === first.scene) obstacles.push(...edgesOf(ground.scene.map, pixels));
  return { obstacles, rough: areas.filter(({ kind }) => kind === "rough"), pixels, slack: SLACK / pixels };
}

/** Where a token can stand: with its corner on a whole pixel. */
export function onPixels(base: Footprint, pixels: number): Footprint {
  const snapped = (center: number, size: number): number =>
    Math.round((center - size / 2) * pixels) / pixels + size / 2;
  const rotation = (((Math.round(base.rotation * 100) % 36_000) + 36_000) % 36_000) / 100;
  return { ...base, x: snapped(base.x, base.width), y: snapped(base.y, base.height), rotation };
}

/** What keeps bases from resting here, if anything. */
export function inTheWay(
  { obstacles, slack }: Surroundings,
  bases: readonly Base[],
  origins: readonly Base[],
): Obstacle | undefined {
  return obstacles.find(({ shape }) => bases.some((base, index) => intrudes(base, origins[index], shape, slack)));
}

/** The first of some ways to lay out bases that has room. Each lists the bases as `origins` does. */
export function firstWithRoom(
  around: Surroundings,
  layouts: Iterable<Footprint[]>,
  origins: readonly Base[],
): Footprint[] | undefined {
  for (const layout of layouts) {
    const bases = layout.map((base) => onPixels(base, around.pixels));
    if (!inTheWay(around, bases, origins)) return bases;
  }
  return undefined;
}
