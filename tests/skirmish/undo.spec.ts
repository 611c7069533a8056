import { execFileSync } from "node:child_process";
import { caughtUp } from "../faults/games.ts";
import { dragToken, expect, test } from "../table.ts";
import {
  aim,
  button,
  DEADLY,
  fate,
  headline,
  hold,
  idOf,
  nextTurn,
  panel,
  reveals,
  row,
  SAFE,
  sitDown,
  tokenIn,
  twoASide,
  undo,
  why,
} from "./field.ts";

const tilesOn = (card) =>
  card.locator(".dominoes-tile").evaluateAll((tiles) => tiles.map(({ ariaLabel }) => ariaLabel));

async function overrule(gm, name, state) {
  await panel(gm).getByLabel("Overrule and edit").click();
  const umpire = gm.locator("#dominoes-umpire");
  await umpire.getByRole("group", { name, exact: true }).getByLabel("State").selectOption(state);
  await umpire.getByLabel("Close").click();
}

test.describe("blind tiles", () => {
  test.use({ world: twoASide({ A: { ...DEADLY, ...SAFE } }) });

  test("a player takes back an aim and a move, until someone else acts", async ({ table }) => {
    const [gm, red, blue] = await sitDown(table, "player1");
    await dragToken(red, "A", { x: 2, y: 0 });
    await expect(why(red)).toContainText("A is acting");
    await aim(red, "X");
    await expect(why(blue)).toContainText("X is under fire");
    await expect(undo(blue)).toBeDisabled();
    await undo(red).click();
    await expect(why(blue)).toContainText("A is acting");
    await undo(red).click();
    await expect(why(blue)).toContainText("Pick a figure");
    await expect.poll(() => tokenIn(table, "A")).toMatchObject({ x: 700, y: 200, rotation: 0 });

    await aim(red, "Y", "B");
    await hold(blue);
    await expect(row(red, "Y")).toContainText("Acted");
    await expect(undo(red)).toBeDisabled();
    await caughtUp(table, [gm], ["skirmish"]);
    await undo(gm).click();
    await expect(why(red)).toContainText("Y is under fire");
    await expect(row(gm, "Y")).toHaveClass(/active/);
  });

  test("only the GM takes back a reveal: it is announced, and the tiles stand", async ({ table }) => {
    const [gm, red, blue] = await sitDown(table);
    await aim(red, "X", "A");
    await aim(blue, "A");
    await hold(red);
    await hold(blue);
    await button(red, "Reveal the tiles").click();
    await expect(row(blue, "X")).toHaveClass(/defeated/);
    await expect(undo(red)).toBeDisabled();
    const seen = await tilesOn(reveals(red));

    await caughtUp(table, [gm], ["skirmish"]);
    await undo(gm).click();
    await expect(red.locator("#chat")).toContainText("took back a step that had been seen");
    await expect(red.locator("#chat .dominoes-void")).toHaveCount(1);
    await expect(row(blue, "X")).not.toHaveClass(/defeated/);
    await button(gm, "Reveal the tiles").click();
    await expect(reveals(red)).toHaveCount(2);
    expect(seen).toHaveLength(4);
    expect(await tilesOn(reveals(red).last())).toEqual(seen);
  });
});

test.describe("previewed tiles", () => {
  test.use({ world: twoASide({ A: { ...DEADLY, ...SAFE }, B: SAFE }, { options: { preview: "peek" } }) });

  test("a record with previews, undos and overrules replays to the same end", async ({ table }) => {
    const [gm, red, blue] = await sitDown(table);
    // A double has no direction to choose.
    const fire = async (page, at, figure) => {
      await aim(page, at, figure);
      const choice = panel(page).locator("[data-action=choose]").first();
      await expect(choice.or(row(page, figure).getByText("Acted"))).toBeAttached();
      if (await choice.count()) await choice.click();
      await expect(row(gm, figure)).toContainText("Acted");
    };
    await hold(red, "B");
    await undo(red).click();
    await fire(red, "X", "A");
    await undo(gm).click();
    await panel(red).locator("[data-action=choose]").or(panel(red).locator("[data-target]")).first().click();
    await hold(blue);
    await hold(red);
    await hold(blue);
    await button(gm, "Reveal the tiles").click();
    await expect(fate(red, "X")).toContainText("Killed");
    await overrule(gm, "X", "Pinned");
    await expect(blue.locator("#chat")).toContainText("overruled by the GM. Now: Pinned.");
    await overrule(gm, "Y", "Killed");
    await nextTurn(gm, red);
    await fire(red, "X", "A");
    await button(blue, "Stand up").click();
    await hold(red);
    await button(gm, "Reveal the tiles").click();
    for (const page of [gm, blue]) await expect(headline(page)).toHaveText("Victory for Red");

    const download = gm.waitForEvent("download");
    await panel(gm).getByLabel("Export the record").click();
    const printed = execFileSync("npm", ["run", "-s", "replay", "--", await (await download).path()]);
    const [a, b, x, y] = ["A", "B", "X", "Y"].map((name) => idOf("c", name));
    expect(JSON.parse(String(printed))).toMatchObject({
      phase: "over",
      figures: { [a]: "standing", [b]: "standing", [x]: "killed", [y]: "killed" },
      results: [{ [x]: "pinned" }, { [x]: "killed" }],
    });

    await panel(gm).getByLabel("Write a battle report").click();
    await expect(gm.locator(".application", { has: gm.locator(".dominoes-report") })).toContainText(
      /Victory for Red[^]*Turn 1: the reveal[^]*overruled[^]*Turn 2: the reveal/,
    );
  });
});
