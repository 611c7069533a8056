import fc from "fast-check";
import { expect, test } from "vitest";
import { cutPath, findPath, pathLength } from "./path.ts";
import { blocked, distance, distanceToWall } from "./walls.ts";

const at = (x, y) => ({ x, y });
const wall = (ax, ay, bx, by) => ({ a: at(ax, ay), b: at(bx, by) });
const bounds = { x: 0, y: 0, width: 1000, height: 1000 };
const way = (from, to, walls) => findPath(from, { walls, bounds }, 50, (place) => distance(place, to) - 36);

test.each([
  ["across a wall", at(0, 5), at(10, 5), true],
  ["through the joint of two walls", at(0, 10), at(10, 10), true],
  ["onto a wall", at(0, 5), at(5, 5), true],
  ["off a wall", at(5, 5), at(10, 5), false],
  ["short of a wall", at(0, 5), at(4, 5), false],
  ["past the end of a wall", at(0, -1), at(10, -1), false],
  ["alongside a wall", at(4, 0), at(4, 20), false],
])("a line %s", (_name, from, to, cut) => {
  expect(blocked(from, to, [wall(5, 0, 5, 10), wall(5, 10, 5, 20)])).toBe(cut);
});

test("the distance to a wall is to its nearest point", () => {
  expect([at(5, 2), at(13, 4)].map((point) => distanceToWall(point, wall(0, 0, 10, 0)))).toEqual([2, 5]);
  expect(distanceToWall(at(3, 4), wall(0, 0, 0, 0))).toBe(5);
});

test("open ground is crossed in a straight line", () => {
  expect(way(at(100, 100), at(800, 300), [])).toEqual([at(100, 100), at(800, 300)]);
});

test("a path goes through the doorway, or as near as it can while the door is shut", () => {
  const walls = [wall(525, 0, 525, 780), wall(525, 920, 525, 1000)];
  const path = way(at(100, 100), at(900, 100), walls);
  expect(path.at(-1)).toEqual(at(900, 100));
  const shortest = pathLength([at(100, 100), at(525, 780), at(900, 100)]);
  expect(pathLength(path)).toBeGreaterThan(shortest);
  expect(pathLength(path)).toBeLessThan(1.1 * shortest);
  expect(way(at(100, 100), at(900, 100), [...walls, wall(525, 780, 525, 920)]).at(-1)).toEqual(at(500, 100));
});

test("no path crosses a wall or leaves the map, and a cut path is as long as was asked", () => {
  const point = fc.record({ x: fc.nat(1000), y: fc.nat(1000) });
  const walls = fc.array(fc.record({ a: point, b: point }), { maxLength: 8 });
  const property = fc.property(point, point, walls, fc.nat(1500), (from, to, walls, length) => {
    const path = way(from, to, walls);
    expect(path[0]).toEqual(from);
    path.slice(1).forEach((next, index) => {
      expect(blocked(path[index], next, walls)).toBe(false);
      expect(Math.min(next.x, next.y, 1000 - next.x, 1000 - next.y)).toBeGreaterThanOrEqual(0);
    });
    expect(pathLength(cutPath(path, length))).toBeCloseTo(Math.min(length, pathLength(path)));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
