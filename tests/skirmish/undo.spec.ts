import { execFileSync } from "node:child_process";
import { caughtUp } from "../faults/games.ts";
import { dragToken, expect, test } from "../table.ts";
import {
  aim,
  asUmpire,
  bar,
  button,
  DEADLY,
  fate,
  headline,
  hold,
  holdUnderFire,
  idOf,
  nextTurn,
  overrule,
  reveals,
  row,
  SAFE,
  sitDown,
  tokenIn,
  twoASide,
  underFire,
  undo,
  useTool,
  why,
} from "./field.ts";

const tilesOn = (card) =>
  card.locator(".dominoes-tile").evaluateAll((tiles) => tiles.map(({ ariaLabel }) => ariaLabel));

test.describe("blind tiles", () => {
  test.use({ world: twoASide({ A: { ...DEADLY, ...SAFE } }) });

  test("a player takes back their own steps, and the GM a reveal", async ({ table }) => {
    const [gm, red] = await sitDown(table, ["player1"], { maps: ["player1"] });

    await test.step("an aim and a move, until someone else acts", async () => {
      await dragToken(red, "A", { x: 2, y: 0 });
      await expect(why(red)).toContainText("A is acting");
      await aim(red, "X");
      await underFire(red, "X");
      await undo(red).click();
      await expect(why(gm)).toContainText("A is acting");
      await expect(undo(red)).toHaveAccessibleName("Undo A's move");
      await undo(red).click();
      await expect(why(gm)).toContainText("Pick a figure");
      await expect.poll(() => tokenIn(table, "A")).toMatchObject({ x: 700, y: 200, rotation: 0 });

      await aim(red, "Y", "B");
      await holdUnderFire(gm, "Y");
      await expect(row(red, "Y")).toContainText("Acted");
      await expect(undo(red)).toBeDisabled();
      await caughtUp(table, [gm], ["skirmish"]);
      await undo(gm).click();
      await underFire(red, "Y");
      await expect(row(gm, "Y")).toHaveClass(/active/);
    });

    await test.step("a reveal: it is announced, and the tiles stand", async () => {
      await holdUnderFire(gm, "Y");
      await aim(red, "X", "A");
      await underFire(gm, "X");
      await aim(gm, "A");
      await button(red, "Reveal the tiles").click();
      await expect(row(red, "X")).toHaveClass(/defeated/);
      await expect(undo(red)).toBeDisabled();
      await expect(reveals(red).locator(".dominoes-tile")).toHaveCount(6);
      const seen = await tilesOn(reveals(red));

      await caughtUp(table, [gm], ["skirmish"]);
      await undo(gm).click();
      await expect(red.locator("#chat")).toContainText("took back a step that had been seen");
      await expect(red.locator("#chat .dominoes-void .dominoes-reveal")).toHaveCount(1);
      await expect(row(red, "X")).not.toHaveClass(/defeated/);
      await button(gm, "Reveal the tiles").click();
      await expect(reveals(red)).toHaveCount(2);
      await expect.poll(() => tilesOn(reveals(red).last())).toEqual(seen);
    });
  });
});

test.describe("peeked tiles", () => {
  test.use({ world: twoASide({ A: { ...DEADLY, ...SAFE }, B: SAFE }, { options: { preview: "peek" } }) });

  test("a tile binds its owner, and a record with undos and overrules replays to the same end @long", async ({
    table,
  }) => {
    const [gm, red] = await sitDown(table, ["player1"]);
    const choices = bar(red).locator("[data-action=choose]");
    // This draws no double, which would have no direction to choose.
    await gm.evaluate(() => {
      CONFIG.Dice.randomUniform = () => 0.4;
    });
    await hold(red, "B");
    await expect(undo(red)).toHaveAccessibleName("Undo B holding fire");
    await undo(red).click();
    await expect(row(red, "B")).not.toContainText("Acted");
    await aim(red, "X", "A");
    await expect(choices).toHaveCount(2);
    await expect(undo(red)).toBeDisabled();

    await test.step("a GM sees it, but not in a player's view or from a seat", async () => {
      const tiles = bar(gm).locator(".dominoes-tile");
      await expect(tiles).toHaveCount(2);
      await gm.evaluate(() => game.settings.set("dominoes", "playerView", true));
      await expect(tiles).toHaveCount(0);
      await gm.evaluate(() => game.settings.set("dominoes", "playerView", false));
      await expect(tiles).toHaveCount(2);
      await asUmpire(gm, (umpire) => umpire.getByRole("region", { name: "Blue" }).getByLabel("Gamemaster").check());
      await expect(tiles).toHaveCount(0);
      await button(gm, "See the tiles and choose for Red").click();
      await expect(tiles).toHaveCount(2);
    });

    await choices.first().click();
    await underFire(gm, "X");
    await undo(gm).click();
    const [, attack] = (await choices.last().getAttribute("data-tile")).split("-");
    await choices.last().click();
    await holdUnderFire(gm, "X");
    await hold(red, "B");
    await hold(gm, "Y");
    await button(gm, "Reveal the tiles").click();
    await expect(fate(red, "X")).toContainText(new RegExp(`Killed[^]*A attacks\\s+${attack} \\+20`));
    await overrule(gm, "X", "Pinned");
    await expect(red.locator("#chat")).toContainText("overruled by the GM. Now: Pinned.");
    await overrule(gm, "Y", "Killed");
    await nextTurn(gm, red);
    await aim(red, "X", "A");
    await choices.first().click();
    await hold(red, "B");
    await button(gm, "Reveal the tiles").click();
    for (const page of [gm, red]) await expect(headline(page)).toHaveText("Victory for Red");

    const download = gm.waitForEvent("download");
    await useTool(gm, "Export the record");
    const printed = execFileSync("npm", ["run", "-s", "replay", "--", await (await download).path()]);
    const [a, b, x, y] = ["A", "B", "X", "Y"].map((name) => idOf("c", name));
    expect(JSON.parse(String(printed))).toMatchObject({
      phase: "over",
      figures: { [a]: "standing", [b]: "standing", [x]: "killed", [y]: "killed" },
      results: [{ [x]: "pinned" }, { [x]: "killed" }],
    });

    await useTool(gm, "Write a battle report");
    await expect(gm.locator(".application", { has: gm.locator(".dominoes-report") })).toContainText(
      /Victory for Red[^]*Turn 1: the reveal[^]*overruled[^]*Turn 2: the reveal/,
    );
  });
});
