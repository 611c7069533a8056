import { play, twoASide, words } from "../../../../tests/skirmish/headless.ts";
import { expect, test } from "vitest";
import known from "../../../../tests/odds.json" with { type: "json" };
import { renderTemplate } from "../../../foundry/text.ts";
import { aimAt, select, shooter } from "../controls.ts";
import { intentOf } from "../ui-state.ts";
import { aimPreview } from "./aim-preview.ts";

function percentages(laid, difference) {
  const row = known.odds.find((each) => each.set === 6 && each.target === laid && each.difference === difference);
  return [row.killed, row.pinned, row.unhurt].map((fraction) => {
    const [above, below] = fraction.split("/");
    return `${Math.round((1000 * above) / below) / 10}%`;
  });
}

const preview = (running, target) => aimPreview(running, shooter(running), target);
const card = async (running, target) => words(await renderTemplate("skirmish/odds", preview(running, target)));

test("a target shows the known odds, for both cases until it has acted", async () => {
  const table = play(twoASide({ A: { attack: 1 }, X: { defense: 2 } }));
  const red = table.as("red");
  select(red, "a");
  intentOf(red).modifier = 1;
  expect(await card(red, "x")).toMatch(/^X · 5 in .*\+1 attack.*\+1 modifier.*\+2 defense/);
  expect(preview(red, "x").cases).toEqual([
    { label: "If it fires", chances: percentages("aimed", 0) },
    { label: "If it holds", chances: percentages("sideways", 0) },
  ]);

  await aimAt(red, "x");
  table.hold("x");
  expect(await card(red, "x")).toContain("With the aims already on it: 1.");
  expect(preview(red, "x").cases).toEqual([{ label: null, chances: Array(3).fill(expect.stringMatching(/%$/)) }]);
});

test("range, a wall and cover are told before the aim", async () => {
  const table = play(twoASide({ A: { range: 3 } }), { walls: [[1000, 300, 1000, 900]] });
  const red = table.send({ do: "cover", figure: "y", cover: true }, "blue").as("red");
  select(red, "a");
  expect(await card(red, "y")).toMatch(/^Y · 6\.2 in Out of range: the weapon reaches 3 in Behind a wall −1 cover/);
});

test("an aim that strict rules would refuse has its reason, and no odds", async () => {
  const red = play(twoASide({ A: { range: 3 } }), { options: { strict: true } }).as("red");
  select(red, "a");
  expect(await card(red, "x")).toBe("X · 5 in Out of range: the weapon reaches 3 in");
});
