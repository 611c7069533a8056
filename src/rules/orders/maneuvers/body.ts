import { RADIANS, corners, fromBase, toBase, type Base, type Point } from "../../geometry/base.ts";

/** The same turn, from -180 up to 180 degrees. */
export function shortTurn(degrees: number): number {
  return ((((degrees + 180) % 360) + 360) % 360) - 180;
}

/** The rectangle round some bases, which faces as the first of them does. */
export function frameOf(bases: readonly Base[]): Base {
  const [first] = bases;
  if (!first) throw new RangeError("a frame needs a base");
  const points = bases.flatMap((base) => corners({ ...base, round: false })).map((corner) => toBase(first, corner));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [right, left, rear, front] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    ...fromBase(first, { x: (left + right) / 2, y: (front + rear) / 2 }),
    elevation: first.elevation,
    width: left - right,
    height: front - rear,
    rotation: first.rotation,
    round: false,
  };
}

/** How many degrees clockwise a base must turn to face a point. */
export function bearing(base: Base, point: Point): number {
  const { x, y } = toBase(base, point);
  return Math.atan2(-x, y) / RADIANS;
}

/** A step of some length, so many degrees clockwise from where a base faces. */
export function stepFrom({ rotation }: Base, degrees: number, length: number): Point {
  const angle = (rotation + degrees) * RADIANS;
  return { x: -Math.sin(angle) * length, y: Math.cos(angle) * length };
}

export function shifted<Moved extends Base>(base: Moved, by: Point, share = 1): Moved {
  return { ...base, x: base.x + by.x * share, y: base.y + by.y * share };
}

export function turned<Moved extends Base>(base: Moved, pivot: Point, degrees: number): Moved {
  const [cos, sin] = [Math.cos(degrees * RADIANS), Math.sin(degrees * RADIANS)];
  const [x, y] = [base.x - pivot.x, base.y - pivot.y];
  return { ...base, x: pivot.x + x * cos - y * sin, y: pivot.y + x * sin + y * cos, rotation: base.rotation + degrees };
}

/** Tokens stand on whole pixels. Bases that this has nudged out of rank or file go back, or each turn would add to it. */
export function dressed<Moved extends Base>(bases: readonly Moved[], slack: number): Moved[] {
  const [first] = bases;
  if (!first) return [];
  const trued = (offset: number, pitch: number): number => {
    const exact = Math.round(offset / pitch) * pitch;
    return Math.abs(exact - offset) <= slack ? exact : offset;
  };
  return bases.map((base) => {
    const { x, y } = toBase(first, base);
    return { ...base, ...fromBase(first, { x: trued(x, first.width), y: trued(y, first.height) }) };
  });
}

/** Several bases, one behind the other. */
export function isColumn(bases: readonly Base[]): boolean {
  return bases.length > 1 && frameOf(bases).width < 1.5 * Math.max(...bases.map(({ width }) => width));
}
