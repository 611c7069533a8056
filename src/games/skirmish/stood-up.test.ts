import { play, twoASide } from "../../../tests/skirmish/headless.ts";
import { expect, test } from "vitest";
import { hasStoodThisTurn } from "./stood-up.ts";
import { situation } from "./wording.ts";

test("everyone is told that a pinned figure stood up, until play goes on", () => {
  const table = play(twoASide({ X: { pinned: true } })).aim("a", "x");
  expect(situation(table.as("red")).why).toMatch(/^X was pinned and stood up\./);
  expect(situation(table.hold("b").as("red")).why).not.toContain("stood up");
  expect(hasStoodThisTurn(table.as("blue"), "x")).toBe(true);
  expect(hasStoodThisTurn(table.undo().undo().as("blue"), "x")).toBe(false);
});

test("of a hidden one, only its own side is", () => {
  const table = play(twoASide({ X: { pinned: true, hidden: true } })).aim("a", "x");
  expect(situation(table.as("blue")).why).toContain("stood up");
  expect(situation(table.as("red")).why).not.toContain("stood up");
  expect(hasStoodThisTurn(table.as("red"), "x")).toBe(false);
});
