import { expect, test } from "vitest";
import { allianceChoices, settleAlliances } from "./alliances.ts";

const side = (id: string, team?: string, tokens = ["token"]) => ({ id, name: id, team, tokens });
const chosen = (of, sides) => allianceChoices(of, sides).find((choice) => choice.chosen).allies;

test("both allies see their alliance, and either can leave it alone", () => {
  for (const leaver of [0, 1]) {
    const sides = [side("red"), side("blue", "red"), side("green")];
    expect(sides.map((each) => chosen(each, sides))).toEqual([["blue"], ["red"], []]);
    sides[leaver].team = allianceChoices(sides[leaver], sides)[0].team;
    expect(sides.map((each) => chosen(each, sides))).toEqual([[], [], []]);
  }
});

test("no choice leaves the game without an enemy", () => {
  const sides = [side("red"), side("blue", "red"), side("green")];
  expect(allianceChoices(sides[2], sides).map(({ allies }) => allies)).toEqual([[]]);
});

test("allies whose leader has gone can still part", () => {
  const sides = [side("blue", "red"), side("green", "red")];
  expect(allianceChoices(sides[0], sides).map(({ allies }) => allies)).toEqual([[], ["green"]]);
});

test("an alliance ends when its last enemy is emptied, and not before", () => {
  const sides = [side("red"), side("blue", "red"), side("green")];
  settleAlliances(sides);
  expect(sides[1].team).toBe("red");
  sides[2].tokens = [];
  settleAlliances(sides);
  expect(sides[1].team).toBeUndefined();
});
