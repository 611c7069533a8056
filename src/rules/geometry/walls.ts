import type { Point } from "./base.ts";

export interface Wall {
  a: Point;
  b: Point;
}

/** Positive if `point` is on one side of the line from `a` to `b`, negative on the other, and 0 on it. */
function sideOf(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

function crosses(from: Point, to: Point, { a, b }: Wall): boolean {
  const start = sideOf(a, b, from);
  return start !== 0 && start * sideOf(a, b, to) <= 0 && sideOf(from, to, a) * sideOf(from, to, b) <= 0;
}

/**
 * Whether a wall cuts the straight line. Touching its end counts, so nothing slips through the joint of two walls.
 * A wall that the line starts on does not, so a figure that was dropped on a wall can step off it.
 */
export function blocked(from: Point, to: Point, walls: readonly Wall[]): boolean {
  return walls.some((wall) => crosses(from, to, wall));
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
