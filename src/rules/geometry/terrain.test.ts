import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { areaAt, isInside } from "./areas.ts";
import { rulerOf } from "./ruler.ts";
import { costOf, roughShare } from "./terrain.ts";
import { coverAgainst } from "./cover.ts";
import { between } from "./base.ts";

const box = (x, y, width, height, hole = false) => ({ type: "rectangle", x, y, width, height, hole });
const area = (kind, ...shapes) => ({ id: kind, kind, shapes });
const figure = (x, y = 50) => ({ x, y, width: 100, height: 100, rotation: 0, round: true });
const along = (...xs) => xs.map((x) => ({ x, y: 50 }));

describe("an area", () => {
  it("has holes, and islands in them", () => {
    const moat = area("cover", box(0, 0, 500, 500), box(100, 100, 300, 300, true), box(200, 200, 100, 100));
    expect([50, 150, 250, 550].map((x) => isInside({ x, y: 250 }, moat))).toEqual([true, false, true, false]);
  });

  it("follows the edge of an ellipse or a polygon, and not its box", () => {
    const pond = area("rough", { type: "ellipse", x: 0, y: 0, radiusX: 200, radiusY: 100 });
    const wedge = area("rough", {
      type: "polygon",
      points: [
        [0, 0],
        [200, 0],
        [0, 100],
      ],
    });
    for (const each of [pond, wedge]) {
      expect([2, 90].map((y) => isInside({ x: 180, y }, each))).toEqual([true, false]);
    }
  });

  it("ends at its top", () => {
    const wood = { ...area("cover", box(0, 0, 100, 100)), top: 200 };
    expect([200, 201].map((elevation) => isInside({ x: 50, y: 50, elevation }, wood))).toEqual([true, false]);
  });
});

describe("rough ground", () => {
  const { length } = rulerOf({ type: "square", size: 100, distance: 5 });
  const marsh = area("rough", box(200, 0, 200, 100));

  it("counts double, once, and only where the way lies in it", () => {
    expect(costOf(along(50, 550), [marsh], length)).toBeCloseTo(35);
    expect(costOf(along(50, 550), [marsh, marsh], length)).toBeCloseTo(35);
    expect(costOf(along(250, 350), [marsh], length)).toBeCloseTo(10);
    expect(costOf(along(50, 250, 50), [marsh], length)).toBeCloseTo(25);
    expect(costOf(along(50, 550), [{ ...marsh, kind: "cover" }], length)).toBe(25);
  });

  it("takes the share of a line that small steps along it find", () => {
    const coordinate = fc.integer({ min: 0, max: 1000 });
    const size = fc.integer({ min: 1, max: 500 });
    const hole = fc.boolean();
    const shape = fc.oneof(
      fc.record({ type: fc.constant("rectangle"), x: coordinate, y: coordinate, width: size, height: size, hole }),
      fc.record({ type: fc.constant("ellipse"), x: coordinate, y: coordinate, radiusX: size, radiusY: size, hole }),
      fc.record({
        type: fc.constant("polygon"),
        points: fc.array(fc.tuple(coordinate, coordinate), { minLength: 3 }),
        hole,
      }),
    );
    const marshes = fc.array(
      fc.array(shape, { maxLength: 3 }).map((shapes) => area("rough", ...shapes)),
      { maxLength: 3 },
    );
    const point = fc.record({ x: coordinate, y: coordinate }).map(({ x, y }) => ({ x: x + 0.31, y: y + 0.17 }));
    const shares = Array.from({ length: 500 }, (_, step) => (step + 0.5) / 500);
    fc.assert(
      fc.property(marshes, point, point, (areas, from, to) => {
        const wet = shares.filter((share) => areaAt(between(from, to, share), "rough", areas));
        expect(Math.abs(roughShare(from, to, areas) - wet.length / shares.length)).toBeLessThan(0.01);
      }),
      { seed: 13, numRuns: 200 },
    );
  });
});

describe("cover", () => {
  const wall = { a: { x: 500, y: -500 }, b: { x: 500, y: 500 } };
  const behind = (screens = []) => ({ walls: [wall], screens, areas: [] });

  it("is had in a cover area, from every side", () => {
    const terrain = { ...behind(), areas: [area("cover", box(500, 0, 100, 100))] };
    expect([50, 950].map((x) => coverAgainst(figure(x), figure(550), terrain))).toEqual(["area", "area"]);
    expect(coverAgainst(figure(550), figure(950), terrain)).toBeUndefined();
  });

  it("is had less than a base's width behind a low wall, against shots that cross it", () => {
    expect([550, 640, 650].map((x) => coverAgainst(figure(50), figure(x), behind()))).toEqual([
      "wall",
      "wall",
      undefined,
    ]);
    expect(coverAgainst(figure(950), figure(550), behind())).toBeUndefined();
    expect(coverAgainst(figure(550), figure(50), behind())).toBeUndefined();
  });

  it("is had behind a hedge, or a window that the shot passes, and not behind a solid wall", () => {
    const window = behind([{ ...wall, openWithin: 200 }]);
    expect(coverAgainst(figure(50), figure(550), behind([{ ...wall, limited: true }]))).toBe("wall");
    expect(coverAgainst(figure(350), figure(550), window)).toBe("wall");
    expect(coverAgainst(figure(50), figure(550), window)).toBeUndefined();
    expect(coverAgainst(figure(50), figure(550), behind([{ ...wall }]))).toBeUndefined();
  });
});

it.each([
  ["none", undefined, 300, 400, 5],
  ["square", "equidistant", 300, 400, 4],
  ["square", "alternating-1", 300, 400, 5],
  ["square", "rectilinear", 300, 400, 7],
  ["hex-odd-rows", undefined, 250, 87, 3],
  ["hex-even-columns", undefined, 173, 0, 2],
])("a ruler on a grid of %s with diagonals %s counts %d by %d pixels as %d", (type, diagonals, x, y, spaces) => {
  const { length } = rulerOf({ type, size: 100, distance: 1 }, diagonals);
  expect(
    length([
      { x: 0, y: 0 },
      { x, y },
    ]),
  ).toBe(spaces);
});
