import { describe, expect, test } from "vitest";
import { ends, isSpinner, pipTotal } from "../tiles/tile.ts";
import { BAG_NAMES, BAGS, outcomeOf, spread } from "./bags.ts";

const sorted = (totals) => totals.toSorted((one, other) => one - other);
const faces = (count) => Array.from({ length: count }, (_, face) => face + 1);
const plus = (totals, die) => totals.flatMap((total) => die.map((face) => total + face));

describe("the bags", () => {
  test("hold 36, 81, 55, 216 and 100 tiles", () => {
    expect(BAG_NAMES.map((name) => BAGS[name].tiles.length)).toEqual([36, 81, 55, 216, 100]);
  });

  test.each([
    ["2d6", plus(faces(6), faces(6))],
    ["exact-3d6", plus(plus(faces(6), faces(6)), faces(6))],
    ["exact-d20", plus([0, 0, 0, 0, 0], faces(20))],
  ])("%s has one total for each throw of its dice", (name, throws) => {
    expect(sorted(BAGS[name].tiles.map(pipTotal))).toEqual(sorted(throws));
  });

  test.each([
    ["2d6", 0],
    ["double-9-3d6", 83 / 648],
    ["double-9-d20", 1 / 4],
    ["exact-3d6", 0],
    ["exact-d20", 0],
  ])("%s is %f from its dice in total variation", (name, distance) => {
    expect(spread(name).reduce((sum, { bag, dice }) => sum + Math.abs(bag - dice), 0) / 2).toBeCloseTo(distance, 12);
  });

  test.each([
    ["exact-3d6", 9],
    ["exact-d20", 12],
  ])("%s has spinners and every number up to %i", (name, most) => {
    const { tiles } = BAGS[name];
    expect(sorted([...new Set(tiles.flatMap(ends))])).toEqual([0, ...faces(most)]);
    expect(tiles.filter(isSpinner).length / tiles.length).toBeGreaterThan(0.1);
  });

  test.each([
    ["2d6", [2], [12]],
    ["double-9-3d6", [2], [18]],
    ["double-9-d20", [0, 1], [17, 18]],
    ["exact-3d6", [3], [18]],
    ["exact-d20", [1], [20]],
  ])("%s fails on %j and is critical on %j, unless criticals are off", (bag, failures, criticals) => {
    const naturals = (outcome, on) => {
      const tiles = BAGS[bag].tiles.filter((tile) => outcomeOf(tile, { bag, criticals: on }) === outcome);
      return sorted([...new Set(tiles.map(pipTotal))]);
    };
    expect([naturals("failure", true), naturals("critical", true)]).toEqual([failures, criticals]);
    expect([naturals("failure", false), naturals("critical", false)]).toEqual([[], []]);
  });
});
