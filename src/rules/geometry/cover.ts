import { areaAt } from "./areas.ts";
import { between, distance, gap, stature, type Base, type Point } from "./base.ts";
import { someWallAlong } from "./wall-index.ts";
import { blocked, crosses, type Wall } from "./walls.ts";
import type { CoverCause, Terrain } from "./terrain.ts";

/** Ruling: a whole base's width is too far, so that on a grid only the spaces beside a wall are behind it. */
const NEARLY = 0.99;

function isBeside(base: Base, { a, b }: Wall): boolean {
  const rotation = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  const line = { ...base, ...between(a, b, 0.5), width: distance(a, b), height: 0, rotation, round: false };
  return gap(base, line) < stature(base) * NEARLY;
}

function hasSameEnds(one: Wall, other: Wall): boolean {
  return !distance(one.a, other.a) && !distance(one.b, other.b);
}

function isBehindLowWall(shooter: Point, target: Base, { walls, screens }: Terrain): boolean {
  const stopsSight = (wall: Wall): boolean =>
    someWallAlong(
      screens,
      shooter,
      target,
      (screen) => hasSameEnds(screen, wall) && blocked(shooter, target, [screen]),
    );
  const shelters = (wall: Wall): boolean =>
    crosses(shooter, target, wall) && isBeside(target, wall) && !stopsSight(wall);
  return someWallAlong(walls, target, target, shelters, 2 * Math.max(target.width, target.height));
}

/** Why the terrain puts a target in cover against a shot, if it does. */
export function coverAgainst(shooter: Point, target: Base, terrain: Terrain): CoverCause | undefined {
  if (areaAt(target, "cover", terrain.areas)) return "area";
  return isBehindLowWall(shooter, target, terrain) ? "wall" : undefined;
}
