import { describe, expect, it } from "vitest";
import { blocked } from "./walls.ts";

/** Drawn from north to south, so that its left is to the east. */
const wall = (x, more = {}) => ({ a: { x, y: -10 }, b: { x, y: 10 }, ...more });
const stops = (from, to, ...walls) => blocked({ x: from, y: 0 }, { x: to, y: 0 }, walls);

describe("a line of sight", () => {
  it("passes a window from near it, and not from afar, wherever it ends", () => {
    const window = wall(10, { openWithin: 3 });
    expect(stops(8, 50, window)).toBe(false);
    expect(stops(12, -50, window)).toBe(false);
    expect(stops(7, 11, window)).toBe(true);
  });

  it("takes the distance to a window's nearest point, not to the line that it lies on", () => {
    expect(blocked({ x: 9, y: 20 }, { x: 11, y: -20 }, [wall(10, { openWithin: 3 })])).toBe(true);
  });

  it("passes a reverse window from afar, and not from near it", () => {
    const window = wall(10, { openBeyond: 3 });
    expect(stops(0, 11, window)).toBe(false);
    expect(stops(8, 50, window)).toBe(true);
  });

  it.each([
    ["left", 20, 0],
    ["right", 0, 20],
  ])("is stopped by a one-way wall from its %s alone", (stopsFrom, from, to) => {
    expect(stops(from, to, wall(10, { stopsFrom }))).toBe(true);
    expect(stops(to, from, wall(10, { stopsFrom }))).toBe(false);
  });

  it("enters a wood, but does not pass through it", () => {
    const wood = [wall(10, { limited: true }), wall(20, { limited: true })];
    expect(stops(0, 15, ...wood)).toBe(false);
    expect(stops(0, 25, ...wood)).toBe(true);
  });

  it("counts the joint of two limited walls once", () => {
    const joint = { x: 10, y: 0 };
    const hedge = [wall(13, { limited: true, b: joint }), wall(17, { limited: true, a: joint })];
    expect(stops(0, 30, ...hedge)).toBe(false);
  });

  it("does not count a limited wall that faces away, and is stopped by a solid wall behind one", () => {
    expect(stops(0, 30, wall(10, { limited: true }), wall(20, { limited: true, stopsFrom: "left" }))).toBe(false);
    expect(stops(0, 30, wall(10, { limited: true }), wall(20))).toBe(true);
  });
});
