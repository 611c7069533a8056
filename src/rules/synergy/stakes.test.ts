import { expect, test } from "vitest";
import { evening, plainFacts } from "../../../tests/synergy/rules.ts";
import { mergedLevels } from "./stakes.ts";

const stakeLevels = [
  { kind: "text", value: "Drums." },
  { kind: "text", value: "" },
  { kind: "table", value: "omens" },
];
const DRUMS = { type: "staked", stakes: 1, text: "Drums." };

test("the limit brings a level's text, and the player cannot take that play back", () => {
  const { events, undo } = evening({ limit: 1 }, 1, { ...plainFacts, stakeLevels }).roll("ann", "6-3", "first");
  expect(events.at(-1)).toEqual(DRUMS);
  expect(undo).toBe("seen");
});

test("each level that is passed on the way up tells, and none on the way down or beyond the last", () => {
  const night = evening({}, 1, { ...plainFacts, stakeLevels });
  const moveTo = (stakes) => night.send("gm", { do: "stakes", from: night.state.stakes, stakes }).events;
  expect(moveTo(3)).toEqual([DRUMS, { type: "staked", stakes: 3, draws: true }]);
  expect([moveTo(4), moveTo(1), moveTo(2), moveTo(0)]).toEqual([[], [], [], []]);
  expect(moveTo(1)).toEqual([DRUMS]);
});

test("levels that were written apart fill each other's gaps, and the newer has a level that both have", () => {
  const newer = ["", "Smoke.", "Fire.", "Ash."].map((value) => ({ kind: "text", value }));
  expect(mergedLevels([stakeLevels, newer]).map(({ value }) => value)).toEqual(["Drums.", "Smoke.", "Fire.", "Ash."]);
});
