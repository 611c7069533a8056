import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gap } from "../../rules/geometry/base.ts";
import { keyOf, layOut, tileWidthFor } from "./layout.ts";

const SPACE = 30;
const TILE = tileWidthFor(SPACE);
const LABEL = { full: { width: 64, height: 18 }, brief: { width: 20, height: 18 } };

const baseAt = (x, y) => ({ x: x * SPACE, y: y * SPACE, width: SPACE, height: SPACE, rotation: 0, round: true });
const fighter = (id, [x, y], targets = [], more = {}) => {
  const aims = targets.map((target) => ({ target, melee: !!more.melee }));
  return { id, base: baseAt(x, y), aims, sideways: 0, ...more };
};
const tileOf = (layout, id, slot = 0) => layout.tiles.get(keyOf(id, slot)).box;
const boxesOf = ({ tiles, labels }) => [...tiles.values(), ...labels.values()].map(({ box }) => box);

describe("the layout of a fight", () => {
  it("lays a tile on its line, just before its owner, with its far end to the target", () => {
    const tile = tileOf(layOut([fighter("A", [0, 0], ["X"]), fighter("X", [0, 9])], TILE), "A");
    expect(tile).toMatchObject({ x: expect.closeTo(0), rotation: 0, width: 18, height: 36 });
    expect(gap(tile, baseAt(0, 0))).toBeCloseTo(3);
  });

  it("lays no tile on a sign, such as an objective's name", () => {
    const sign = { x: 0, y: 40, width: 120, height: 18, rotation: 0 };
    const layout = layOut([fighter("A", [0, 0], ["X"]), fighter("X", [0, 9])], TILE, undefined, [sign]);
    expect(gap(tileOf(layout, "A"), sign)).toBeGreaterThan(0);
  });

  it("keeps a tile between 18 and 40 pixels wide at any zoom", () => {
    expect([1, 30, 60, 100, 900].map(tileWidthFor)).toEqual([18, 18, 24, 40, 40]);
  });

  it("strings a machine gun's tiles out along their lines", () => {
    const layout = layOut([fighter("A", [0, 0], ["X", "X", "X"]), fighter("X", [15, 0])], TILE);
    expect([0, 1, 2].map((slot) => tileOf(layout, "A", slot).y)).toEqual([0, 0, 0]);
    expect([...layout.tiles.values()].filter(({ stray }) => stray)).toEqual([]);
  });

  it("lays a tile beside its owner and parallel to its line, sooner than beyond a friend who stands in the way", () => {
    const tile = tileOf(layOut([fighter("A", [0, 0], ["X"]), fighter("B", [0, 2]), fighter("X", [0, 15])], TILE), "A");
    expect(gap(tile, baseAt(0, 0))).toBeLessThan(gap(tile, baseAt(0, 2)));
    expect(tile.rotation).toBe(0);
  });

  it("tells aims that are returned from those that are not, and holds an arrowhead back from a tile", () => {
    const { shots } = layOut(
      [fighter("A", [0, 0], ["X"]), fighter("B", [0, 1], ["X"]), fighter("X", [12, 0], ["A"])],
      TILE,
    );
    expect([...shots.values()].map(({ mutual }) => mutual)).toEqual([true, false, true]);
    expect(shots.get(keyOf("B", 0)).setback).toBeGreaterThan(TILE);
  });

  it("leaves a short line in view", () => {
    const layout = layOut([fighter("A", [0, 0], ["X"]), fighter("X", [3, 0], ["A"])], TILE);
    const line = { x: 45, y: 0, width: 60, height: 4, rotation: 0, round: false };
    for (const id of "AX") expect(gap(tileOf(layout, id), line)).toBeGreaterThan(0);
  });

  it("stands the tiles of eight in a melee round its outside, each by its owner, with a brief label beyond", () => {
    const eight = [0, 1, 2, 3].flatMap((x) => [
      fighter(`R${x}`, [x, 0], [`B${x}`], { melee: true, label: LABEL }),
      fighter(`B${x}`, [x, 1], [`R${x}`], { melee: true, label: LABEL }),
    ]);
    const layout = layOut(eight, TILE);
    for (const { id, base } of eight) {
      const tile = tileOf(layout, id);
      expect(tile.width).toBeLessThan(TILE);
      expect(gap(tile, base)).toBeCloseTo(3);
      expect(gap(layout.labels.get(keyOf(id, "brief")).box, tile)).toBeCloseTo(3);
    }
  });

  it("gives the last free place beside a figure to a result, and leaves a number out", () => {
    const walls = [
      [-1, 0],
      [1, 0],
      [-1, 1],
      [1, 1],
      [-1, 2],
      [1, 2],
      [0, -1],
      [0, 3],
      [-1, -1],
      [1, -1],
      [-1, 3],
      [1, 3],
    ];
    const label = { full: LABEL.brief, brief: LABEL.brief };
    const numbered = fighter("A", [0, 0], [], { label: { ...label, minor: true } });
    const crowd = [numbered, ...walls.map((at) => fighter(String(at), at))];
    const before = layOut([...crowd, fighter("B", [0, 2])], TILE);
    const after = layOut([...crowd, fighter("B", [0, 2], [], { label })], TILE, before);
    expect([before, after].map(({ labels }) => [...labels.keys()])).toEqual([
      [keyOf("A", "full")],
      [keyOf("B", "full")],
    ]);
  });

  it("ties a thread to the tile of a figure that is hemmed in", () => {
    const crowd = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => fighter(`${x},${y}`, [x, y])));
    crowd[4] = fighter("A", [0, 0], ["1,0"], { melee: true });
    expect(layOut(crowd, TILE).tiles.get(keyOf("A", 0)).stray).toBe(true);
  });

  it("has no line to a target that is not shown, and tells nothing of a melee with it", () => {
    const [shot, blow] = [false, true].map((melee) =>
      layOut([fighter("A", [0, 0], ["X"], { melee, label: LABEL })], TILE),
    );
    expect(shot.shots.size).toBe(0);
    expect(blow).toEqual(shot);
  });

  it("moves a tile that a figure has come to stand on, and no other", () => {
    const pairs = [fighter("A", [0, 0], ["X"]), fighter("X", [15, 0], ["A"])];
    const before = layOut(pairs, TILE);
    const after = layOut([...pairs, fighter("B", [1, 0])], TILE, before);
    expect(gap(tileOf(after, "A"), baseAt(1, 0))).toBeGreaterThan(0);
    expect(tileOf(after, "X")).toBe(tileOf(before, "X"));
  });
});

describe("any fight of up to 40 figures", () => {
  const whole = (min, max) => fc.integer({ min, max });
  const bases = fc.record({
    x: whole(0, 600),
    y: whole(0, 400),
    width: whole(12, 70),
    height: whole(12, 70),
    rotation: whole(0, 359),
    round: fc.boolean(),
  });
  const aims = fc.record({
    target: whole(0, 39).map(String),
    melee: fc.boolean(),
    note: fc.constantFrom(undefined, LABEL.brief),
  });
  const figures = fc.record({
    base: bases,
    aims: fc.array(aims, { maxLength: 2 }),
    sideways: whole(0, 1),
    label: fc.constantFrom(undefined, LABEL),
  });
  const fights = fc
    .array(figures, { maxLength: 40, size: "max" })
    .map((all) => all.map((each, index) => ({ id: String(index), ...each })));
  const holds = (check) => fc.assert(fc.property(fights, check), { seed: 12, numRuns: 25 });

  function expectClear(fighters, layout) {
    const placed = fighters.map(({ base }) => base);
    for (const box of boxesOf(layout)) {
      expect(Math.min(...placed.map((other) => gap(box, other)))).toBeGreaterThan(0);
      placed.push(box);
    }
  }

  it("has a place for every tile, and nothing covers a figure or anything else", () => {
    holds((fighters) => {
      const layout = layOut(fighters, TILE);
      expect(layout.tiles.size).toBe(fighters.reduce((sum, each) => sum + each.aims.length + each.sideways, 0));
      expectClear(fighters, layout);
    });
  });

  it("moves no aimed tile as further aims are laid, and stays clear", () => {
    holds((fighters) => {
      const early = fighters.map((each, index) => (index % 2 ? each : { ...each, aims: [], sideways: 0 }));
      const before = layOut(early, TILE);
      const after = layOut(fighters, TILE, before);
      const aimed = early.flatMap(({ id, aims }) => aims.map((_, slot) => keyOf(id, slot)));
      for (const key of aimed) expect(after.tiles.get(key)).toBe(before.tiles.get(key));
      expectClear(fighters, after);
    });
  });
});
