import { clamp } from "../numbers.ts";
import type { Point } from "./base.ts";
import { someWallAlong, type Wall } from "./wall-index.ts";
import { between, distance } from "./base.ts";

export type { Wall };

/** Crossings closer together than this share of a line are one crossing, at the joint of two walls. */
const SAME_CROSSING = 1e-9;

/** Positive if `point` is to the right of the line from `a` to `b`, negative to its left, and 0 on it. */
function sideOf(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

export function crosses(from: Point, to: Point, { a, b }: Wall): boolean {
  const start = sideOf(a, b, from);
  return start !== 0 && start * sideOf(a, b, to) <= 0 && sideOf(from, to, a) * sideOf(from, to, b) <= 0;
}

function isOpenTo(from: Point, wall: Wall): boolean {
  const { stopsFrom, openWithin = 0, openBeyond = Infinity } = wall;
  const side = sideOf(wall.a, wall.b, from) < 0 ? "left" : "right";
  if (stopsFrom && stopsFrom !== side) return true;
  const away = distanceToWall(from, wall);
  return away < openWithin || away >= openBeyond;
}

/** The share of the way at which a line crosses a wall. */
function crossing(from: Point, to: Point, { a, b }: Wall): number {
  const start = sideOf(a, b, from);
  return start / (start - sideOf(a, b, to));
}

/**
 * Whether a wall cuts the straight line. Touching its end counts, so nothing slips through the joint of two walls.
 * A wall that the line starts on does not, so a figure that was dropped on a wall can step off it.
 * The list is indexed on first use: keep it, and never change it.
 */
export function blocked(from: Point, to: Point, walls: readonly Wall[]): boolean {
  let firstLimited: number | undefined;
  return someWallAlong(walls, from, to, (wall) => {
    if (!crosses(from, to, wall) || isOpenTo(from, wall)) return false;
    if (!wall.limited) return true;
    const share = crossing(from, to, wall);
    firstLimited ??= share;
    return Math.abs(share - firstLimited) > SAME_CROSSING;
  });
}

export function distanceToWall(point: Point, { a, b }: Wall): number {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (distance(a, b) ** 2 || 1);
  return distance(point, between(a, b, clamp(along, 0, 1)));
}

/** The walls that come within `radius` of a point. */
export function wallsNear(point: Point, radius: number, walls: readonly Wall[]): Wall[] {
  const near = new Set<Wall>();
  const note = (wall: Wall): boolean => {
    if (distanceToWall(point, wall) <= radius) near.add(wall);
    return false;
  };
  someWallAlong(walls, point, point, note, radius);
  return [...near];
}
