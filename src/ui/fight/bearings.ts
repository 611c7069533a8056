import { RADIANS, core, type Base, type Point } from "../../rules/geometry/base.ts";

/** Directions here are in degrees clockwise from east. */
export const [EAST, SOUTH, NORTH] = [0, 90, -90];

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x) / RADIANS;
}

export function toward({ x, y }: Point, direction: number, distance: number): Point {
  return { x: x + Math.cos(direction * RADIANS) * distance, y: y + Math.sin(direction * RADIANS) * distance };
}

/** How much of a step in a direction goes along a base's width, and how much along its height. */
function shares({ rotation }: Base, direction: number): [number, number] {
  const angle = (direction - rotation) * RADIANS;
  return [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
}

/** How far a ray from the center of a base runs within it. A pill counts as its rectangle. */
export function edgeOf(base: Base, direction: number): number {
  if (base.round && base.width === base.height) return base.width / 2;
  const [across, down] = shares(base, direction);
  return Math.min(base.width / across, base.height / down) / 2;
}

/** How far the foremost point of a base is ahead of its center. */
export function extentOf(base: Base, direction: number): number {
  const { halfWidth, halfHeight, radius } = core(base);
  const [across, down] = shares(base, direction);
  return halfWidth * across + halfHeight * down + radius;
}

/** The stretch from the edge of one base to the edge of another. Its length is negative if they overlap. */
export interface Span {
  start: Point;
  direction: number;
  length: number;
}

export function spanBetween(from: Base, to: Base): Span {
  const direction = bearing(from, to);
  const edge = edgeOf(from, direction);
  const length = Math.hypot(to.x - from.x, to.y - from.y) - edge - edgeOf(to, direction);
  return { start: toward(from, direction, edge), direction, length };
}

/** A rectangle that lies along a span. */
export function strip({ start, direction, length }: Span, thickness: number): Base {
  const middle = toward(start, direction, length / 2);
  return { ...middle, width: Math.max(0, length), height: thickness, rotation: direction, round: false };
}
