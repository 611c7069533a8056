import fc from "fast-check";
import { expect, test } from "vitest";
import { GRIDS } from "./map.ts";
import { routesFor } from "./routes.ts";
import { rulerOf } from "./ruler.ts";
import { blocked, distanceToWall } from "./walls.ts";
import { distance } from "./base.ts";

const at = (x, y) => ({ x, y });
const wall = (ax, ay, bx, by) => ({ a: at(ax, ay), b: at(bx, by) });
const baseAt = ({ x, y }, size = 100) => ({ x, y, width: size, height: size, rotation: 0, round: true });
const bounds = { x: 0, y: 0, width: 1000, height: 1000 };
const boardOf = (walls, type = "none", areas = []) => ({
  bounds,
  terrain: { walls, screens: [], areas },
  ruler: rulerOf({ type, size: 100, distance: 1 }),
});

function drain(work) {
  for (let slices = 0; ; slices++) {
    const { done, value } = work.next();
    if (done) return { value, slices };
  }
}

/** The path to the spot in reach that is nearest to a point. */
function way(board, from, to, limit = Infinity, size = 100) {
  const base = baseAt(from, size);
  const routes = routesFor(board, base);
  const reach = drain(routes.reach(base, limit)).value;
  const away = (spot) => distance(routes.lattice.point(spot), to);
  const [spot] = reach.spots.toSorted((one, other) => away(one) - away(other));
  const path = (spot !== undefined && routes.path(base, reach, spot, limit)) || [base];
  return { points: path.map(({ x, y }) => at(x, y)), cost: routes.cost(path) };
}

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
  expect(way(boardOf([]), at(100, 100), at(800, 300)).points).toEqual([at(100, 100), at(800, 300)]);
});

test("a path goes through the doorway, or as near as it can while the door is shut", () => {
  const walls = [wall(525, 0, 525, 780), wall(525, 920, 525, 1000)];
  const { points, cost } = way(boardOf(walls), at(100, 100), at(900, 100));
  expect(points.at(-1)).toEqual(at(900, 100));
  const shortest = (distance(at(100, 100), at(525, 780)) + distance(at(525, 780), at(900, 100))) / 100;
  expect(cost).toBeGreaterThan(shortest);
  expect(cost).toBeLessThan(1.1 * shortest);
  const shut = boardOf([...walls, wall(525, 780, 525, 920)]);
  expect(way(shut, at(100, 100), at(900, 100)).points.at(-1)).toEqual(at(500, 100));
});

test("rough ground costs double, so a path skirts it where that is shorter", () => {
  const marsh = (height) => [
    { id: "m", kind: "rough", shapes: [{ type: "rectangle", x: 300, y: 0, width: 400, height }] },
  ];
  expect(way(boardOf([], "square", marsh(1000)), at(150, 150), at(850, 150)).cost).toBeCloseTo(11);
  expect(way(boardOf([], "square", marsh(200)), at(150, 150), at(850, 150)).cost).toBeCloseTo(7);
});

test("a one-way wall is passed one way, also when the way is sought from its end", () => {
  const routes = routesFor(boardOf([{ ...wall(500, 0, 500, 1000), stopsFrom: "left" }], "square"), baseAt(at(0, 0)));
  const cost = (from, to) => drain(routes.toward(to).reach(routes.footholds(from)[0])).value;
  expect([cost(at(150, 150), at(850, 150)), cost(at(850, 150), at(150, 150))]).toEqual([7, Infinity]);
});

test.each([
  ["square", 100, at(450, 450)],
  ["square", 200, at(400, 400)],
  ["hex-odd-rows", 100, at(400, 404.15)],
  ["hex-even-rows", 100, at(450, 404.15)],
  ["hex-odd-columns", 100, at(404.15, 400)],
  ["hex-even-columns", 100, at(404.15, 450)],
])("on a grid of type %s a base %i wide stops on its spaces", (type, size, center) => {
  const end = way(boardOf([], type), at(133, 171), at(410, 410), Infinity, size).points.at(-1);
  expect(distance(end, center)).toBeLessThan(0.01);
});

test("a long search is broken into slices, and is not made twice", () => {
  const routes = routesFor({ ...boardOf([]), bounds: { ...bounds, width: 5000, height: 5000 } }, baseAt(at(0, 0)));
  const search = () => drain(routes.toward(at(100, 100)).reach(routes.footholds(at(4900, 4900))[0]));
  const first = search();
  expect(first.slices).toBeGreaterThan(20);
  expect(search()).toEqual({ value: first.value, slices: 0 });
});

test("no path crosses a wall, leaves the map or is over its limit", () => {
  const point = fc.record({ x: fc.nat(1000), y: fc.nat(1000) });
  const walls = fc.array(fc.record({ a: point, b: point }), { maxLength: 16 });
  const property = fc.property(
    point,
    point,
    walls,
    fc.nat(15),
    fc.constantFrom(...GRIDS),
    (from, to, walls, limit, type) => {
      const { points, cost } = way(boardOf(walls, type), from, to, limit);
      expect(points[0]).toEqual(from);
      points.slice(1).forEach((next, index) => {
        expect(blocked(points[index], next, walls)).toBe(false);
        expect(Math.min(next.x, next.y, 1000 - next.x, 1000 - next.y)).toBeGreaterThanOrEqual(49);
      });
      expect(cost).toBeLessThanOrEqual(limit + 1e-6);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});
