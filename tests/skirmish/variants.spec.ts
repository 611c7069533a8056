import { clickToken, dragToken, expect, hoverToken, openTab, test } from "../table.ts";
import {
  aim,
  asUmpire,
  bar,
  battlefield,
  button,
  headline,
  hold,
  holdUnderFire,
  inDrawer,
  notice,
  override,
  reveals,
  row,
  sitDown,
  tally,
  tokenIn,
  twoASide,
  underFire,
  why,
} from "./field.ts";

const WALL = { c: [1000, 500, 1000, 900] };
const stack = (table, name) => table.world.Cards.find((cards) => cards.name === name)?.cards ?? [];

test.describe("move, range and sight, with one player on both sides", () => {
  const short = { move: 2, range: 3 };
  test.use({
    world: battlefield(
      {
        Red: { seat: "player1", figures: { A: { at: [7, 2], ...short }, B: { at: [7, 6], ...short } } },
        Blue: { seat: "player1", figures: { X: { at: [13, 2] }, Y: { at: [13, 6] } } },
      },
      { scene: { walls: [WALL] } },
    ),
  });

  test("they warn as written, and when enforced refuse unless the GM overrides", async ({ table }) => {
    const [gm, player] = await sitDown(table, ["player1"], { maps: ["gm", "player1"] });

    await test.step("as written", async () => {
      await clickToken(player, "Y", { button: "right" });
      await player.getByLabel("In cover").click();
      await expect(row(gm, "Y")).toContainText("In cover");
      await dragToken(player, "A", { x: 0, y: 3 });
      await expect(notice(player, "A has moved 3 in, and its move is 2 in.")).toBeVisible();
      await hoverToken(player, "Y");
      await expect(player.locator("#dominoes-odds")).toContainText(
        /Y · 6 in[^]*Out of range[^]*Behind a wall[^]*−1 cover/,
      );
      await clickToken(player, "X");
      await expect(notice(player, "X is out of range of A.")).toBeVisible();
    });

    await test.step("a GM who is watching selects tokens freely, and aims only with the shooter selected", async () => {
      await underFire(gm, "X");
      await clickToken(gm, "B");
      expect(await gm.evaluate(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["B"]);
      await clickToken(gm, "X");
      await clickToken(gm, "A");
      await expect(row(player, "X")).toContainText("Aims at A");
    });

    await test.step("enforced", async () => {
      await asUmpire(gm, async (umpire) => {
        await umpire.getByRole("button", { name: "More" }).click();
        await umpire.getByLabel("Refuse long moves").check();
      });
      await dragToken(gm, "B", { x: 0, y: -3 });
      await expect(notice(gm, "B can move 2")).toBeVisible();
      expect(tokenIn(table, "B").y).toBe(600);
      await aim(player, "Y");
      await expect(notice(player, "Y is out of range of B.")).toBeVisible();
      await override(gm);
      await dragToken(gm, "B", { x: 0, y: -3 });
      await expect.poll(() => tokenIn(table, "B").y).toBe(300);
      await clickToken(gm, "X");
      await expect(row(player, "B")).toContainText("Aims at X");
    });

    await test.step("cover lasts until a figure moves", async () => {
      await expect(headline(player)).toHaveText("Blue to act");
      await expect(row(gm, "Y")).toContainText("In cover");
      await dragToken(player, "Y", { x: 0, y: 1 });
      await expect(row(gm, "Y")).not.toContainText("In cover");
    });
  });
});

test.describe("hands", () => {
  test.use({ world: twoASide({}, { options: { preview: "hand", hand: 3 } }) });

  test("each side plays from a real hand of cards, which the enemy cannot open", async ({ table }) => {
    const [gm, red] = await sitDown(table, ["player1"]);
    const choices = (page, side) => bar(page).locator(`[data-action=choose][data-side=${side}]`);
    await expect.poll(() => stack(table, "Red: hand").length).toBe(3);
    await expect((await tally(red)).locator(".dominoes-tile")).toHaveCount(3);
    await expect(await tally(red)).toContainText("3 in hand");
    await red.keyboard.press("Escape");
    await (await inDrawer(gm, "tiles", choices(gm, "blue"))).last().click();

    const cards = await openTab(red, "cards");
    await expect(cards).not.toContainText("Blue: hand");
    await cards.getByRole("button", { name: "Red: hand" }).click();
    const names = red.locator("[data-card-id] .name");
    const [first, bid, last] = await choices(red, "red").evaluateAll((all) => all.map(({ dataset }) => dataset.tile));
    await expect(names).toHaveText([first, bid, last]);
    await expect(red.locator("img.face").nth(1)).toHaveAttribute("src", new RegExp(`/${bid}.svg$`));
    expect(JSON.stringify(table.world.Cards)).not.toMatch(/\d-\d|"value":\d/);
    expect(stack(table, "Boneyard").filter(({ drawn }) => !drawn)).toHaveLength(22);
    await red.getByLabel("Play Card").nth(1).click();
    await red.locator("dialog").getByRole("button", { name: "Play" }).click();
    await expect(headline(red)).toHaveText("Blue to act");
    await expect(names).toHaveText([first, last]);
    await red.keyboard.press("Escape");
    await red.keyboard.press("Shift+K");

    await aim(gm, "A", "X");
    await choices(gm, "blue").first().click();
    await expect.poll(() => stack(table, "Blue: hand").length).toBe(1);
    await holdUnderFire(red, "A");
    await expect(why(red)).toContainText("lays a tile sideways");
    await choices(red, "red").first().click();
    await hold(gm, "Y");
    await hold(red, "B");
    await button(gm, "Reveal the tiles").click();
    await expect(reveals(red)).toHaveCount(1);
    await expect.poll(() => stack(table, "Table").length).toBe(2);
  });
});
