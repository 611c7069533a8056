import * as v from "valibot";
import { expect, test } from "vitest";
import { seeded } from "../random.ts";
import { pipsOf } from "./pips.ts";
import { drawBlind, fullSet, isSpinner, MOST_PIPS, tileSchema, upright, without } from "./tile.ts";
import { twoDiceBag } from "./two-dice.ts";

test.each([
  [6, 28],
  [9, 55],
  [12, 91],
])("a double-%i set has %i different tiles", (size, count) => {
  expect(fullSet(size)).toHaveLength(count);
  expect(new Set(fullSet(size).map(upright)).size).toBe(count);
});

test("a tile is two ends of 0 to 12 pips", () => {
  expect(fullSet(12).filter((tile) => !v.is(tileSchema, tile))).toEqual([]);
  expect(["13-0", "6", "6-3-1", "06-3", "-1-2", "6-3\n", 63].filter((tile) => v.is(tileSchema, tile))).toEqual([]);
  expect(upright("9-10")).toBe("10-9");
});

test("taking a tile takes one copy, lying either way", () => {
  expect(without(["6-3", "1-1", "6-3"], "3-6")).toEqual(["1-1", "6-3"]);
  expect(without(["6-3"], "6-2")).toBeNull();
});

test("a blind draw loses no tile, and stops when the boneyard is empty", () => {
  const { drawn, rest } = drawBlind(fullSet(6), 10, seeded(1));
  expect(drawn).toHaveLength(10);
  expect([...drawn.map(upright), ...rest].sort()).toEqual(fullSet(6));
  expect(drawBlind(fullSet(6), 29, seeded(1)).drawn).toHaveLength(28);
});

test("a blind draw is uniform over tiles and their two ways round", () => {
  const [set, random, seen] = [fullSet(6), seeded(1), new Map()];
  for (let draw = 0; draw < 56 * 300; draw++) {
    const [tile] = drawBlind(set, 1, random).drawn;
    seen.set(tile, (seen.get(tile) ?? 0) + (isSpinner(tile) ? 0.5 : 1));
  }
  expect(seen.size).toBe(49);
  for (const [tile, count] of seen) expect(Math.abs(count - 300), tile).toBeLessThan(4 * Math.sqrt(300));
});

test("the bag for two dice is two sets with no blanks and each double once", () => {
  const pipped = fullSet(6).filter((tile) => !tile.endsWith("0"));
  expect(twoDiceBag(6).sort()).toEqual([...pipped, ...pipped.filter((tile) => !isSpinner(tile))].sort());
});

test("each end shows its number of pips, apart and within its square", () => {
  for (let count = 0; count <= MOST_PIPS; count++) {
    const { spots, radius } = pipsOf(count);
    expect(spots).toHaveLength(count);
    for (const spot of spots) {
      expect(Math.min(spot.x, spot.y, 1 - spot.x, 1 - spot.y)).toBeGreaterThan(radius);
      expect(spots.filter(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) <= 2 * radius)).toEqual([spot]);
    }
  }
});
