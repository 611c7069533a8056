import fc from "fast-check";
import { expect, test } from "vitest";
import { someWallAlong } from "./wall-index.ts";
import { blocked, crosses, distanceToWall, wallsNear } from "./walls.ts";

/** Round numbers put ends, joints and lines on the borders of the index's squares. */
const coordinate = fc.oneof(
  fc.integer({ min: -2, max: 12 }).map((spaces) => spaces * 100),
  fc.integer({ min: -300_000, max: 1_500_000 }).map((fine) => fine / 1000),
);
const point = fc.record({ x: coordinate, y: coordinate });
const offset = fc.integer({ min: -3, max: 3 }).map((spaces) => spaces * 50);
const wall = fc
  .tuple(point, offset, offset, fc.constantFrom({}, { limited: true }, { stopsFrom: "left" }, { openWithin: 200 }))
  .map(([a, across, down, kind]) => ({ a, b: { x: a.x + across, y: a.y + down }, ...kind }));
const walls = fc.array(wall, { minLength: 13, maxLength: 100, size: "max" });
const RUNS = { seed: 13, numRuns: 400 };

test("the index finds every wall that a line crosses", () => {
  fc.assert(
    fc.property(walls, point, point, (all, from, to) => {
      const found = new Set();
      someWallAlong(all, from, to, (each) => crosses(from, to, each) && !found.add(each));
      expect(found).toEqual(new Set(all.filter((each) => crosses(from, to, each))));
    }),
    RUNS,
  );
});

test("a line is blocked as it is by the walls that it crosses, read one by one", () => {
  fc.assert(
    fc.property(walls, point, point, (all, from, to) => {
      const crossed = all.filter((each) => crosses(from, to, each));
      fc.pre(crossed.length <= 12);
      expect(blocked(from, to, all)).toBe(blocked(from, to, crossed));
    }),
    RUNS,
  );
});

test("the index finds every wall near a point", () => {
  fc.assert(
    fc.property(walls, point, fc.nat(500), (all, center, radius) => {
      const near = all.filter((each) => distanceToWall(center, each) <= radius);
      expect(new Set(wallsNear(center, radius, all))).toEqual(new Set(near));
    }),
    RUNS,
  );
});

test("a short line is tried against a few of 4,000 walls", () => {
  const all = Array.from({ length: 4000 }, (_, index) => {
    const a = { x: (index % 80) * 50, y: Math.floor(index / 80) * 80 };
    return { a, b: { x: a.x, y: a.y + 40 } };
  });
  let tried = 0;
  someWallAlong(all, { x: 1000, y: 1000 }, { x: 1400, y: 1300 }, () => !++tried);
  expect(tried).toBeGreaterThan(0);
  expect(tried).toBeLessThan(30);
});
