import { expect, test } from "vitest";
import { distance, type Point } from "./base.ts";
import { rulerOf } from "./ruler.ts";
import { borderAround, borderOfSpaces, groundInReach, spacesInReach, type Walk, type Zone } from "./reach.ts";
import type { Wall } from "./walls.ts";

const pathLength = rulerOf({ type: "none", size: 1, distance: 1 }).length;
const SQUARE = [
  { x: -50, y: -50 },
  { x: 50, y: -50 },
  { x: 50, y: 50 },
  { x: -50, y: 50 },
];
const HEXAGON = [0, 1, 2, 3, 4, 5].map((corner) => ({
  x: (100 / Math.sqrt(3)) * Math.cos((corner * Math.PI) / 3),
  y: (100 / Math.sqrt(3)) * Math.sin((corner * Math.PI) / 3),
}));
const START = { x: 1050, y: 1050 };

const legs = (count: (across: number, down: number) => number) => (path: Point[]) =>
  path.slice(1).reduce((sum, to, leg) => sum + count(Math.abs(to.x - path[leg].x), Math.abs(to.y - path[leg].y)), 0);
const diagonalsAsOne = legs(Math.max);
const noDiagonals = legs((across, down) => across + down);

function walk(limit: number, more: Partial<Walk> = {}): Walk {
  const bounds = { x: 0, y: 0, width: 2100, height: 2100 };
  return { start: START, limit, radius: limit * 1.5, length: diagonalsAsOne, walls: [], bounds, ...more };
}

const wall = (x: number, top: number, bottom: number): Wall => ({ a: { x, y: top }, b: { x, y: bottom } });
const hasSpace = (zone: Zone, x: number, y: number) =>
  zone.patches.some(([corner]) => corner.x === x - 50 && corner.y === y - 50);

function areaOf({ patches }: Zone): number {
  const twice = (patch: Point[]) =>
    patch.reduce((sum, { x, y }, index) => sum + patch.at(index - 1).x * y - x * patch.at(index - 1).y, 0);
  return patches.reduce((sum, patch) => sum + Math.abs(twice(patch)) / 2, 0);
}

test.each([
  ["diagonals that count as one", SQUARE, diagonalsAsOne, 2, 25, 20],
  ["no diagonals", SQUARE, noDiagonals, 2, 13, 20],
  ["hexagons", HEXAGON, pathLength, 1, 7, 18],
])("a move is counted as the grid counts it: %s", (_grid, space, length, spaces, patches, edges) => {
  const zone = spacesInReach(walk(spaces * 100, { length }), space);
  expect([zone.patches.length, zone.border.length]).toEqual([patches, edges]);
});

test("the way round a wall is charged in full", () => {
  const walls = [wall(1100, 910, 1190)];
  const behind = (limit: number) => hasSpace(spacesInReach(walk(limit, { walls }), SQUARE), 1150, 1050);
  expect([300, 400].map(behind)).toEqual([false, true]);
});

test("a move stays on the map, and out of what is not shown", () => {
  expect(spacesInReach(walk(100, { start: { x: 50, y: 50 } }), SQUARE).patches).toHaveLength(4);
  expect(spacesInReach(walk(100, { shows: ({ x }) => x <= START.x }), SQUARE).patches).toHaveLength(6);
});

test("a move over a whole large map has no zone", () => {
  const bounds = { x: 0, y: 0, width: 1e6, height: 1e6 };
  expect(spacesInReach(walk(1e6, { bounds }), SQUARE)).toBeNull();
});

test("with no grid a move is a circle, which a wall cuts off", () => {
  const free = walk(600, { length: pathLength, radius: 600 });
  const circle = groundInReach(free);
  for (const point of circle.border.flat()) expect(Math.abs(distance(START, point) - 600)).toBeLessThan(1);
  expect(areaOf(circle) / (Math.PI * 600 ** 2)).toBeCloseTo(1, 2);
  const cut = groundInReach({ ...free, walls: [wall(1100, 0, 2100)] });
  expect(Math.max(...cut.patches.flat().map(({ x }) => x))).toBeCloseTo(1099.5, 0);
});

test.each([
  ["diagonals that count as one", SQUARE, diagonalsAsOne],
  ["no diagonals", SQUARE, noDiagonals],
  ["true distances", SQUARE, pathLength],
  ["hexagons", HEXAGON, pathLength],
])("a range has the border of a move as long: %s", (_grid, space, length) => {
  const border = borderOfSpaces(START, space, (center) => length([START, center]) <= 700.001);
  expect(border).toHaveLength(spacesInReach(walk(700, { length }), space).border.length);
});

test("with no grid a range is counted from the base's edge", () => {
  const base = { ...START, width: 100, height: 100, rotation: 0, round: true };
  for (const point of borderAround(base, 300).flat()) expect(distance(START, point)).toBeCloseTo(350);
});

test("rough ground shortens a move through it, and a way round is taken where that is cheaper", () => {
  const rough = [
    { id: "bog", kind: "rough", shapes: [{ type: "rectangle", x: 1100, y: 1000, width: 200, height: 100 }] },
  ];
  const moat = [{ ...rough[0], shapes: [{ ...rough[0].shapes[0], y: 0, height: 2100 }] }];
  expect(hasSpace(spacesInReach(walk(300, { rough }), SQUARE), 1350, 1050)).toBe(true);
  const zone = spacesInReach(walk(300, { rough: moat }), SQUARE);
  expect([750, 1150, 1250].map((x) => hasSpace(zone, x, 1050))).toEqual([true, true, false]);
});
