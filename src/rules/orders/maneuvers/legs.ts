import { distance, fromBase, RADIANS, type Base, type Point } from "../../geometry/base.ts";
import { shifted, turned } from "./body.ts";

/** One motion of a rigid body. */
export interface Leg {
  /** Where a base is after a `share` of it, from 0 to 1. */
  move<Moved extends Base>(base: Moved, share: number): Moved;
  /** What all of it costs a base on open ground. */
  cost(base: Base): number;
  /** No part of a base goes farther than this. */
  travel(base: Base): number;
  /** How deep a base may pass through a friend on the way. */
  brush: number;
}

export function slide(by: Point, brush = 0): Leg {
  const length = Math.hypot(by.x, by.y);
  return { move: (base, share) => shifted(base, by, share), cost: () => length, travel: () => length, brush };
}

/** Ruling: a turn is paid for by its half move, and the ranks file past their friends. */
export function turnOn(pivot: Point, degrees: number): Leg {
  const arc = Math.abs(degrees) * RADIANS;
  return {
    move: (base, share) => turned(base, pivot, degrees * share),
    cost: () => 0,
    travel: (base) => arc * (distance(pivot, base) + Math.hypot(base.width, base.height) / 2),
    brush: Infinity,
  };
}

/** A group that turns on its center swings its wings round, and each base pays for its own arc. */
export function swingOn(pivot: Point, degrees: number): Leg {
  return { ...turnOn(pivot, degrees), cost: (base) => Math.abs(degrees) * RADIANS * distance(pivot, base) };
}

/** A wheel is measured by the outer front corner. The rear corner, which swings out, may brush a neighbor. */
export function wheelOn(pivot: Point, degrees: number, frame: Base): Leg {
  const corner = (base: Base, side: number): Point =>
    fromBase(base, { x: (side * base.width) / 2, y: base.height / 2 });
  const radius = (base: Base): number => Math.max(distance(pivot, corner(base, 1)), distance(pivot, corner(base, -1)));
  return {
    ...turnOn(pivot, degrees),
    cost: (base) => Math.abs(degrees) * RADIANS * radius(base),
    brush: Math.hypot(frame.width, frame.height) - frame.width,
  };
}
