import { expect, test } from "vitest";
import { mayActFor, mayKnow, type Side } from "./side.ts";

const side = (id: string, ...users: string[]): Side => ({ id, name: id, color: "#808080", users });
const red = side("red", "ann");
const blue = side("blue", "gm");
const empty = side("empty");
const computer = { ...side("computer"), auto: true };
const SIDES = [red, blue, empty, computer];

const ann = { id: "ann", gm: false };
const gm = { id: "gm", gm: true };

test("a player acts for and knows their own side alone", () => {
  expect(SIDES.filter((each) => mayActFor(each, ann))).toEqual([red]);
  expect(SIDES.filter((each) => mayKnow(each, SIDES, ann))).toEqual([red]);
});

test("a seated GM acts for all, but knows only their own side and those left to the GM", () => {
  expect(SIDES.filter((each) => mayActFor(each, gm))).toEqual(SIDES);
  expect(SIDES.filter((each) => mayKnow(each, SIDES, gm))).toEqual([blue, empty]);
});

test("a GM with no seat knows all", () => {
  expect(SIDES.filter((each) => mayKnow(each, SIDES, { id: "umpire", gm: true }))).toEqual(SIDES);
});

test("whoever acts as a side has neither a GM's rights nor their own seat's", () => {
  const opponent = { ...gm, sides: ["computer"] };
  expect(SIDES.filter((each) => mayActFor(each, opponent))).toEqual([computer]);
  expect(SIDES.filter((each) => mayKnow(each, SIDES, opponent))).toEqual([computer]);
  expect(mayActFor(undefined, opponent)).toBe(false);
});
