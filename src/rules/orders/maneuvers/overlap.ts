import { distance, RADIANS, stature, toBase, type Base } from "../../geometry/base.ts";
import { EPSILON } from "../../numbers.ts";
import type { Footprint } from "../map-facts.ts";

/** Tokens stand on whole pixels, so bases that touch may overlap by this many. */
export const SLACK = 2;

/** A round base is the circle inside its hex, so that two in neighboring hexes only touch. */
function radiusOf({ width, height }: Base): number {
  return Math.min(width, height) / 2;
}

function circleInRectangle(circle: Base, rectangle: Base): number {
  const { x, y } = toBase(rectangle, circle);
  const [across, down] = [Math.abs(x) - rectangle.width / 2, Math.abs(y) - rectangle.height / 2];
  const outside = across > 0 && down > 0 ? Math.hypot(across, down) : Math.max(across, down);
  return radiusOf(circle) - outside;
}

/** The least overlap of two rectangles along any of their edges. */
function alongEdges(one: Base, other: Base): number {
  const [cos, sin] = [Math.cos(one.rotation * RADIANS), Math.sin(one.rotation * RADIANS)];
  const [otherCos, otherSin] = [Math.cos(other.rotation * RADIANS), Math.sin(other.rotation * RADIANS)];
  const along = Math.abs(cos * otherCos + sin * otherSin);
  const athwart = Math.abs(cos * otherSin - sin * otherCos);
  const [x, y] = [other.x - one.x, other.y - one.y];
  return Math.min(
    (one.width + other.width * along + other.height * athwart) / 2 - Math.abs(x * cos + y * sin),
    (one.height + other.width * athwart + other.height * along) / 2 - Math.abs(y * cos - x * sin),
    (other.width + one.width * along + one.height * athwart) / 2 - Math.abs(x * otherCos + y * otherSin),
    (other.height + one.width * athwart + one.height * along) / 2 - Math.abs(y * otherCos - x * otherSin),
  );
}

/** How far one base would have to move to be clear of the other. Below zero, they are at least that far apart. */
export function overlap(one: Base, other: Base): number {
  if (one.round && other.round) return radiusOf(one) + radiusOf(other) - distance(one, other);
  if (one.round) return circleInRectangle(one, other);
  if (other.round) return circleInRectangle(other, one);
  return alongEdges(one, other);
}

/** A quick test that two bases are surely more than `margin` apart. */
export function isBeyond(one: Base, other: Base, margin: number): boolean {
  return distance(one, other) > margin + (one.width + one.height + other.width + other.height) / 2;
}

/** Whether a base is too deep in an obstacle to rest. One that began there may stay as deep, so that it can get out. */
export function intrudes(base: Base, origin: Base | undefined, obstacle: Base, slack: number): boolean {
  if (isBeyond(base, obstacle, 0)) return false;
  const depth = overlap(base, obstacle);
  return depth > slack && (!origin || depth > overlap(origin, obstacle) + EPSILON);
}

export function isOnSameFloor(one: Footprint, other: Footprint): boolean {
  const rise = (other.elevation ?? 0) - (one.elevation ?? 0);
  return one.scene === other.scene && one.level === other.level && rise < stature(one) && -rise < stature(other);
}
