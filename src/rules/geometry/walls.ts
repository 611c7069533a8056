import type { Point } from "./base.ts";

export interface Wall {
  a: Point;
  b: Point;
  /** A one-way wall stops only what comes from this side, as the screen shows it to one who walks from `a` to `b`. */
  stopsFrom?: "left" | "right";
  /** Such as a hedge: one can be seen past, but not two in a row. */
  limited?: boolean;
  /** A window: it stops nothing that starts nearer to it than this. */
  openWithin?: number;
  /** It stops nothing that starts at least this far from it. */
  openBeyond?: number;
}

/** Crossings closer together than this share of a line are one crossing, at the joint of two walls. */
const SAME_CROSSING = 1e-9;

/** Positive if `point` is to the right of the line from `a` to `b`, negative to its left, and 0 on it. */
function sideOf(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

function crosses(from: Point, to: Point, { a, b }: Wall): boolean {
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
 */
export function blocked(from: Point, to: Point, walls: readonly Wall[]): boolean {
  let firstLimited: number | undefined;
  for (const wall of walls) {
    if (!crosses(from, to, wall) || isOpenTo(from, wall)) continue;
    if (!wall.limited) return true;
    const share = crossing(from, to, wall);
    firstLimited ??= share;
    if (Math.abs(share - firstLimited) > SAME_CROSSING) return true;
  }
  return false;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The point that lies `share` of the way from one to the other. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distanceToWall(point: Point, { a, b }: Wall): number {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (distance(a, b) ** 2 || 1);
  return distance(point, between(a, b, Math.min(1, Math.max(0, along))));
}
