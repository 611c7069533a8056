import fc from "fast-check";
import { expect, test } from "vitest";
import { deploy } from "./deploy.ts";

const key = ({ x, y }) => `${x},${y}`;
const groupOf = (group) => (typeof group === "number" ? { count: group, across: 1, deep: 1 } : group);
const armies = (sides) => sides.map((groups) => ({ groups: groups.map(groupOf), occupied: [] }));
const linesOf = (board, sides, reach = 0) =>
  deploy(board, armies(sides), reach)?.lines.map(({ pieces }) => pieces.flat()) ?? null;
const gap = (a, b) => Math.hypot(Math.max(0, Math.abs(a.x - b.x) - 1), Math.max(0, Math.abs(a.y - b.y) - 1));
const leastGap = (one, other) => Math.min(...one.flatMap((a) => other.map((b) => gap(a, b))));
const wall = (ax, ay, bx, by, door = false) => ({ a: { x: ax, y: ay }, b: { x: bx, y: by }, door });

test("two sides face each other, with a unit's bases side by side and a space between units", () => {
  const lines = linesOf({ columns: 12, rows: 8, taken: [] }, [
    [3, 2],
    [1, 1],
  ]);
  expect(lines.map((line) => line.map(key).join(" "))).toEqual(["3,2 4,2 5,2 7,2 8,2", "4,6 6,6"]);
});

test("a map can be filled to its last square, and no further", () => {
  const board = { columns: 4, rows: 4, taken: [{ x: 0, y: 0 }] };
  expect(linesOf(board, [Array(8).fill(1), Array(7).fill(1)]).flat()).toHaveLength(15);
  expect(linesOf(board, [Array(8).fill(1), Array(8).fill(1)])).toBeNull();
});

test("every token gets a free square of its own on the map", () => {
  const groups = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1 });
  const taken = fc.array(fc.record({ x: fc.nat(19), y: fc.nat(14) }));
  const property = fc.property(fc.array(groups, { minLength: 1, maxLength: 4 }), taken, (sides, taken) => {
    const lines = linesOf({ columns: 20, rows: 15, taken }, sides);
    expect(lines.map((line) => line.length)).toEqual(sides.map((side) => side.reduce((sum, size) => sum + size)));
    const used = new Set(taken.map(key));
    for (const square of lines.flat()) {
      expect(used.has(key(square)) || square.x < 0 || square.x > 19 || square.y < 0 || square.y > 14).toBe(false);
      used.add(key(square));
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [8, ["north", "south"]],
  [18, ["west", "east"]],
])("armies that reach %i squares face each other from beyond that", (reach, edges) => {
  const { lines, apart } = deploy(
    { columns: 24, rows: 14, taken: [] },
    armies([
      [3, 2],
      [4, 2],
    ]),
    reach,
  );
  expect([apart, lines.map(({ edge }) => edge)]).toEqual([true, edges]);
  expect(leastGap(lines[0].pieces.flat(), lines[1].pieces.flat())).toBeGreaterThan(reach);
});

test("a map that is too small for their reach still takes them, and says so", () => {
  const { lines, apart } = deploy({ columns: 12, rows: 8, taken: [] }, armies([[3], [3]]), 30);
  expect([apart, leastGap(lines[0].pieces.flat(), lines[1].pieces.flat())]).toEqual([false, 10]);
});

test("a later army stands across from the first, out of its own longer reach, and reinforcements join their side", () => {
  const board = { columns: 24, rows: 14, taken: [] };
  const [first] = linesOf(board, [[3, 3]], 4);
  const sides = [
    { groups: [groupOf(2)], occupied: first },
    { groups: [4, 2].map(groupOf), occupied: [] },
  ];
  const { lines, apart } = deploy({ ...board, taken: first }, sides, 10);
  expect([apart, lines.map(({ edge }) => edge)]).toEqual([true, ["north", "south"]]);
  expect(leastGap([...first, ...lines[0].pieces.flat()], lines[1].pieces.flat())).toBeGreaterThan(10);
});

test("nobody stands on a wall or in a room with no door, and no wall parts a unit", () => {
  const room = [wall(8, 7, 14, 7), wall(14, 7, 14, 12), wall(14, 12, 8, 12), wall(8, 12, 8, 7)];
  const walls = [...room, wall(0, 3.5, 19, 3.5), wall(10, 0, 10, 3)];
  const [north, south] = linesOf({ columns: 20, rows: 12, taken: [], walls }, [[3], [1, 1, 1]]);
  expect(north.filter(({ y }) => y === 3)).toEqual([]);
  expect(new Set(north.map(({ x, y }) => y < 3 && x < 10)).size).toBe(1);
  expect(south.filter(({ x, y }) => x >= 8 && x < 14 && y >= 7)).toEqual([]);
});

test("in a dungeon the armies stand in its rooms, and not in the rock around them", () => {
  const outline = [wall(6, 6, 14, 6), wall(14, 6, 14, 14), wall(14, 14, 6, 14), wall(6, 14, 6, 6)];
  const walls = [...outline, wall(6, 10, 13, 10), wall(13, 10, 14, 10, true)];
  const squares = linesOf({ columns: 20, rows: 20, taken: [], walls }, [
    [1, 1, 1],
    [1, 1, 1],
  ]).flat();
  expect(squares.filter(({ x, y }) => x >= 6 && x < 14 && y >= 6 && y < 14)).toHaveLength(6);
});

test("a line that meets a wall spreads sideways, and does not step toward the enemy", () => {
  const [line] = linesOf({ columns: 24, rows: 14, taken: [], walls: [wall(11, 1.5, 19, 1.5)] }, [[3, 3, 3]], 5);
  expect(line.map(({ y }) => y)).toEqual(Array(9).fill(1));
});

test("a large piece has its front in the line, and no wall runs through it", () => {
  const tank = { count: 1, across: 2, deep: 2 };
  const squaresOn = (walls) => linesOf({ columns: 12, rows: 8, taken: [], walls }, [[1, tank], [1]])[0].map(key);
  expect(squaresOn([])).toEqual(["4,2", "6,1", "7,1", "6,2", "7,2"]);
  expect(squaresOn([wall(6, 2, 7, 2)])).toEqual(["4,2", "7,1", "8,1", "7,2", "8,2"]);
  expect(linesOf({ columns: 12, rows: 8, taken: [] }, [[{ count: 1, across: 9, deep: 9 }]])).toBeNull();
});

test("pieces of any size lie on the map, and not on each other", () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  const groups = fc.array(fc.record({ count: upTo(3), across: upTo(3), deep: upTo(3) }), {
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.property(fc.array(groups, { minLength: 1, maxLength: 3 }), (sides) => {
    const squares = linesOf({ columns: 30, rows: 24, taken: [] }, sides).flat();
    const area = sides.flat().reduce((sum, { count, across, deep }) => sum + count * across * deep, 0);
    expect(new Set(squares.map(key)).size).toBe(area);
    expect(squares.filter(({ x, y }) => x < 0 || x > 29 || y < 0 || y > 23)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});
