/** A place on the map. As on Foundry's canvas, `y` grows southward. */
export interface Point {
  x: number;
  y: number;
}

/** A point with a height, in the same unit as `x` and `y`. One that has none is on the ground. */
export interface ElevatedPoint extends Point {
  elevation?: number;
}

/** The footprint of a token, with `x` and `y` at its center and `elevation` at its foot. */
export interface Base extends ElevatedPoint {
  /** The frontage. */
  width: number;
  /** The depth. */
  height: number;
  /** Degrees clockwise, as in Foundry: 0 faces south and 90 west. */
  rotation: number;
  /** A circle, or with unequal sides a pill: two half circles joined by straight sides. */
  round: boolean;
}

/** In one degree. */
export const RADIANS = Math.PI / 180;

/** Turning a base leaves errors in the last digits, which must not part two bases that touch. */
const TOUCHING = 1e-6;

/** The point that lies at `offset` from the center of `base`, counted as if the base faced south. */
export function fromBase(base: Pick<Base, "x" | "y" | "rotation">, offset: Point): Point {
  const angle = (base.rotation * Math.PI) / 180;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: base.x + offset.x * cos - offset.y * sin, y: base.y + offset.x * sin + offset.y * cos };
}

/** The inverse of `fromBase`: a positive `y` is ahead of the center, and a positive `x` is to the base's own left. */
export function toBase(base: Base, point: Point): Point {
  const unturned = { x: 0, y: 0, rotation: -base.rotation };
  return fromBase(unturned, { x: point.x - base.x, y: point.y - base.y });
}

/** Every base is a rectangle grown all round by `radius`. A round base's rectangle is a line or a point. */
export function core(base: Base): { halfWidth: number; halfHeight: number; radius: number } {
  const radius = base.round ? Math.min(base.width, base.height) / 2 : 0;
  return { halfWidth: base.width / 2 - radius, halfHeight: base.height / 2 - radius, radius };
}

/** The corners of the base's `core`, clockwise on the screen from its front left. */
export function corners(base: Base): Point[] {
  const { halfWidth: x, halfHeight: y } = core(base);
  return [
    { x, y },
    { x: -x, y },
    { x: -x, y: -y },
    { x, y: -y },
  ].map((offset) => fromBase(base, offset));
}

/** How far the nearest corner of `other` is from the core of `base`, and whether an edge of that core parts the two. */
function look(base: Base, other: Base): { nearest: number; parted: boolean } {
  const { halfWidth, halfHeight } = core(base);
  let [least, right, left, rear, front] = [Infinity, Infinity, -Infinity, Infinity, -Infinity];
  // A battle measures thousands of gaps for each command, so this is one plain loop.
  for (const corner of corners(other)) {
    const { x, y } = toBase(base, corner);
    least = Math.min(least, Math.max(Math.abs(x) - halfWidth, 0) ** 2 + Math.max(Math.abs(y) - halfHeight, 0) ** 2);
    right = Math.min(right, x);
    left = Math.max(left, x);
    rear = Math.min(rear, y);
    front = Math.max(front, y);
  }
  const parted = right > halfWidth || -left > halfWidth || rear > halfHeight || -front > halfHeight;
  return { nearest: Math.sqrt(least), parted };
}

/** What stands on a base is taken to be as tall as its shorter side, so that a step or a slope does not part two. */
export function stature({ width, height }: Base): number {
  return Math.min(width, height);
}

function verticalGap(a: Base, b: Base): number {
  const rise = (b.elevation ?? 0) - (a.elevation ?? 0);
  return Math.max(0, rise - stature(a), -rise - stature(b));
}

function isCircle({ round, width, height }: Base): boolean {
  return round && width === height;
}

function flatGap(a: Base, b: Base): number {
  if (isCircle(a) && isCircle(b)) {
    return Math.max(0, Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) - (a.width + b.width) / 2);
  }
  if (!a.round && !b.round && !a.rotation && !b.rotation) {
    const across = Math.max(0, Math.abs(a.x - b.x) - (a.width + b.width) / 2);
    const down = Math.max(0, Math.abs(a.y - b.y) - (a.height + b.height) / 2);
    return Math.sqrt(across ** 2 + down ** 2);
  }
  const [fromA, fromB] = [look(a, b), look(b, a)];
  // Rectangles that no edge parts overlap. Otherwise the shortest way between them starts at a corner.
  if (!fromA.parted && !fromB.parted) return 0;
  return Math.max(0, Math.min(fromA.nearest, fromB.nearest) - core(a).radius - core(b).radius);
}

/** The distance from edge to edge, height included. It is 0 when the bases touch or overlap. */
export function gap(a: Base, b: Base): number {
  const distance = Math.sqrt(flatGap(a, b) ** 2 + verticalGap(a, b) ** 2);
  return distance < TOUCHING ? 0 : distance;
}

/** The straight line between two points, height included. */
export function directDistance(from: ElevatedPoint, to: ElevatedPoint): number {
  return Math.hypot(to.x - from.x, to.y - from.y, (to.elevation ?? 0) - (from.elevation ?? 0));
}

export function halfDiagonal({ width, height }: Base): number {
  return Math.sqrt(width ** 2 + height ** 2) / 2;
}

/** Whether `gap(a, b)` is at most `distance`. Quick for bases that are far apart. */
export function within(a: Base, b: Base, distance: number): boolean {
  const reach = distance + 2 * TOUCHING + halfDiagonal(a) + halfDiagonal(b);
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= reach ** 2 && gap(a, b) <= distance + TOUCHING;
}

export function distance(from: Point, to: Point): number {
  // Several times as quick as `Math.hypot`.
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

/** The point that lies `share` of the way from one to the other. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
