import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fromBase, gap, toBase, within } from "./base.ts";

const base = (fields) => ({ x: 0, y: 0, width: 4, height: 2, rotation: 0, round: false, ...fields });
const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
const bases = fc.record({
  x: tenths(-12, 12),
  y: tenths(-12, 12),
  width: tenths(0.5, 9),
  height: tenths(0.5, 9),
  rotation: fc.oneof(fc.constantFrom(0, 90, 180, 270), tenths(0, 360)),
  round: fc.boolean(),
});
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 4, numRuns: 500 });

/** How far a base stretches in a direction, from its shape alone. */
function stretch({ x, y, width, height, rotation, round }, angle) {
  const own = angle - (rotation * Math.PI) / 180;
  const radius = round ? Math.min(width, height) / 2 : 0;
  const body = (width / 2 - radius) * Math.abs(Math.cos(own)) + (height / 2 - radius) * Math.abs(Math.sin(own));
  return x * Math.cos(angle) + y * Math.sin(angle) + body + radius;
}

describe("the gap between bases", () => {
  it.each([
    ["side by side", base({}), base({ x: 7 }), 3],
    ["one behind the other", base({}), base({ y: 7 }), 5],
    ["one turned a quarter", base({}), base({ x: 7, rotation: 90 }), 4],
    ["corner to corner", base({}), base({ x: 7, y: 6 }), 5],
    ["a corner toward an edge", base({}), base({ y: 5, width: 2, rotation: 45 }), 4 - Math.SQRT2],
    ["two circles", base({ width: 2, round: true }), base({ x: 3, y: 4, width: 2, round: true }), 3],
    ["two pills in line", base({ round: true }), base({ x: 9, round: true }), 5],
    ["one overhead", base({}), base({ elevation: 30 }), 28],
    ["a tall one below and aside", base({ height: 4, elevation: -8 }), base({ x: 7 }), 5],
  ])("is measured for %s", (_, a, b, expected) => expect(gap(a, b)).toBeCloseTo(expected, 9));

  it.each([
    ["touch", base({ rotation: 180 }), base({ y: 2 })],
    ["cross with no corner inside the other", base({ width: 9 }), base({ width: 9, rotation: 90 })],
    ["lie one inside the other", base({ width: 9, height: 9 }), base({ x: 1 })],
    ["touch on a slope", base({}), base({ y: 2, elevation: 1.5 })],
  ])("is exactly 0 when they %s", (_, a, b) => expect(gap(a, b)).toBe(0));

  it("equals the widest strip that fits between them", () =>
    holds(bases, bases, (a, b) => {
      let widest = 0;
      for (let step = 0; step < 3600; step++) {
        const angle = (step * Math.PI) / 1800;
        widest = Math.max(widest, -stretch(a, angle) - stretch(b, angle + Math.PI));
      }
      expect(Math.abs(gap(a, b) - widest)).toBeLessThan(0.02);
    }));

  it("is the same both ways", () => holds(bases, bases, (a, b) => Math.abs(gap(a, b) - gap(b, a)) < 1e-9));

  it("is the same when the whole table is turned and shifted", () =>
    holds(bases, bases, bases, (a, b, table) => {
      const moved = (each) => ({ ...each, ...fromBase(table, each), rotation: each.rotation + table.rotation });
      expect(gap(moved(a), moved(b))).toBeCloseTo(gap(a, b), 5);
    }));

  it("agrees with the quick test", () =>
    holds(bases, bases, tenths(0, 10), (a, b, distance) => {
      expect(within(a, b, distance)).toBe(gap(a, b) <= distance + 1e-6);
    }));
});

describe("a base's own bearings", () => {
  it("face south at 0 degrees and west at 90", () => {
    expect(fromBase(base({}), { x: 0, y: 1 })).toEqual({ x: 0, y: 1 });
    expect(fromBase(base({ rotation: 90 }), { x: 0, y: 1 }).x).toBeCloseTo(-1);
  });

  it("convert there and back", () =>
    holds(bases, bases, (each, point) => {
      const back = fromBase(each, toBase(each, point));
      expect(Math.hypot(back.x - point.x, back.y - point.y)).toBeLessThan(1e-9);
    }));
});
