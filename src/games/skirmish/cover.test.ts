import { play, twoASide, words } from "../../../tests/skirmish/headless.ts";
import { expect, test } from "vitest";
import { renderTemplate } from "../../foundry/text.ts";
import { skirmish } from "../../rules/skirmish/game.ts";
import { aimPreview } from "./canvas/aim-preview.ts";
import { markingsOf } from "./canvas/markings.ts";
import { select, shooter } from "./controls.ts";
import { targetsContext } from "./windows/targets-context.ts";

/** X stands behind a low wall, and Y in a wood. */
const TERRAIN = { walls: [[1300, 100, 1300, 400, 0]], areas: [["cover", 12, 5, 3, 3]] };

const aimsOf = (table, id) => table.as("gm").view.figures.find((figure) => figure.id === id).aims;
const lastAim = (table) => table.entries.flatMap(({ steps }) => steps).findLast((step) => step.do === "aim");

function previewOf(table, target) {
  const red = table.as("red");
  select(red, "a");
  return aimPreview(red, shooter(red), target);
}

test("terrain is named in the odds and the list of targets, and has the odds of the mark", async () => {
  const table = play(twoASide(), TERRAIN);
  const marked = play(twoASide()).send({ do: "cover", figure: "x", cover: true });
  expect(previewOf(marked, "x").cases).not.toEqual(previewOf(marked, "y").cases);
  expect(previewOf(marked, "x").cases).toEqual(previewOf(table, "x").cases);
  expect(words(await renderTemplate("skirmish/odds", previewOf(table, "x")))).toContain("−1 low wall");
  const { rows } = targetsContext(table.as("red"), shooter(table.as("red")));
  expect(rows.map(({ cover }) => cover)).toEqual(["−1 low wall", "−1 cover"]);
});

test("terrain reaches the record as the aim's modifier, and is shown apart from the player's own", async () => {
  const table = play(twoASide(), { ...TERRAIN, options: { cover: -2, autoReveal: false } });
  table.aim("a", "x", { modifier: 3 });
  expect(skirmish.recordStep(lastAim(table))).toEqual({
    do: "aim",
    figure: "a",
    target: "x",
    modifier: 1,
    cover: "wall",
  });
  const markings = markingsOf(table.as("gm").view, { acting: null, nameOf: String, markOf: () => undefined });
  expect(markings.get("a").aims[0].note).toBe("+3 −2 low wall");
  table.hold("x", "b", "y").reveal();
  const [, pips, total] = /(\d) \+3 modifier −2 low wall = (\d)/.exec((await table.chat()).join());
  expect(Number(total)).toBe(Number(pips) + 1);
});

test("a wood, a wall and the mark do not add up", () => {
  const table = play(twoASide(), { ...TERRAIN, areas: [["cover", 12, 1, 3, 3]] });
  table.send({ do: "cover", figure: "x", cover: true }).aim("a", "x");
  expect(aimsOf(table, "a")).toMatchObject([{ modifier: 0, cover: -1 }]);
});

test("terrain is no help in melee", () => {
  const table = play(twoASide({ A: { at: [12, 2] } }), TERRAIN).aim("a", "x");
  expect(lastAim(table)).toEqual({ do: "aim", figure: "a", target: "x", melee: true });
  expect(aimsOf(table, "a")).toMatchObject([{ modifier: 0, cover: 0 }]);
});
