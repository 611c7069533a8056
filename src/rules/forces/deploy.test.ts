import fc from "fast-check";
import { expect, test } from "vitest";
import { deploy } from "./deploy.ts";

const key = ({ x, y }) => `${x},${y}`;

test("two sides face each other, with a unit's bases side by side and a space between units", () => {
  const lines = deploy({ columns: 12, rows: 8, taken: [] }, [
    [3, 2],
    [1, 1],
  ]);
  expect(lines.map((line) => line.map(key).join(" "))).toEqual(["3,2 4,2 5,2 7,2 8,2", "4,6 6,6"]);
});

test("a map can be filled to its last square, and no further", () => {
  const board = { columns: 4, rows: 4, taken: [{ x: 0, y: 0 }] };
  expect(deploy(board, [Array(8).fill(1), Array(7).fill(1)]).flat()).toHaveLength(15);
  expect(deploy(board, [Array(8).fill(1), Array(8).fill(1)])).toBeNull();
});

test("every token gets a free square of its own on the map", () => {
  const groups = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1 });
  const taken = fc.array(fc.record({ x: fc.nat(19), y: fc.nat(14) }));
  const property = fc.property(fc.array(groups, { minLength: 1, maxLength: 4 }), taken, (sides, taken) => {
    const lines = deploy({ columns: 20, rows: 15, taken }, sides);
    expect(lines.map((line) => line.length)).toEqual(sides.map((side) => side.reduce((sum, size) => sum + size)));
    const used = new Set(taken.map(key));
    for (const square of lines.flat()) {
      expect(used.has(key(square)) || square.x < 0 || square.x > 19 || square.y < 0 || square.y > 14).toBe(false);
      used.add(key(square));
    }
  });
  fc.assert(property, { seed: 1 });
});
