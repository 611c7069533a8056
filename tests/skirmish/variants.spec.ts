import { clickToken, dragToken, expect, hoverToken, openTab, test } from "../table.ts";
import {
  aim,
  battlefield,
  button,
  choose,
  DEADLY,
  fate,
  headline,
  hold,
  nextTurn,
  notice,
  panel,
  reveals,
  row,
  SAFE,
  sitDown,
  target,
  tokenIn,
  twoASide,
  undo,
  why,
} from "./field.ts";

const WALL = { c: [1000, 500, 1000, 900] };
const stack = (table, name) => table.world.Cards.find((cards) => cards.name === name)?.cards ?? [];

test.describe("profiles", () => {
  test.use({
    world: battlefield(
      {
        Red: {
          seat: "player1",
          figures: {
            Gun: { at: [7, 2], weapons: 3, attackMultiplier: 2, ...DEADLY, ...SAFE },
            Knife: { at: [12, 6], meleeAttack: 30, ...SAFE },
          },
        },
        Blue: {
          seat: "player2",
          figures: {
            Tank: { at: [13, 2], armor: 2, hits: 2, wounds: 2, defenseMultiplier: 1.5 },
            Bunker: { at: [13, 4], hits: 2 },
            Sentry: { at: [13, 6] },
          },
        },
      },
      { options: { set: 9 } },
    ),
  });

  test("multipliers, weapons, armor, hits, wounds and melee are each explained on the card", async ({ table }) => {
    const [gm, red, blue] = await sitDown(table);
    await aim(red, "Tank", "Gun");
    await expect(why(red)).toHaveText("Gun may aim again. Weapons left: 2.");
    await aim(red, "Tank");
    await expect(why(red)).toHaveText("Gun may aim again. Weapons left: 1.");
    await aim(red, "Bunker");
    await hold(blue);
    await expect(why(blue)).toContainText("Bunker is under fire");
    await hold(blue);
    await choose(red, "Knife");
    await expect(target(red, "Sentry")).toContainText("Melee");
    await panel(red).getByLabel("Raise the modifier").click();
    await aim(red, "Sentry");
    await hold(blue);
    await button(gm, "Reveal the tiles").click();

    await expect(fate(red, "Tank")).toContainText(/Wounded[^]*\d × 2 \+20 =[^]*\d × 1\.5 =/);
    await expect(fate(red, "Tank")).toContainText(
      "It takes 2 hits, so attack number 2 by strength counts. It defends with the best of its 3 tiles. Armor adds 2. Wound 1 of 2.",
    );
    await expect(fate(red, "Bunker")).toContainText(/Unhurt[^]*It takes 2 hits in a turn, and fewer were aimed/);
    await expect(fate(red, "Sentry")).toContainText(/Killed[^]*strikes in melee\s+\d \+30 melee \+1 modifier =/);
    await expect(row(blue, "Tank")).toContainText("Wounded 1/2");
    await expect.poll(() => stack(table, "Boneyard").length, "a double-nine set").toBe(55);
  });
});

test.describe("move, range and sight", () => {
  const figures = { A: { move: 2, range: 3 } };

  test.describe("as written", () => {
    test.use({ world: twoASide(figures, { scene: { walls: [WALL] } }) });

    test("they warn, and cover lasts until a figure moves", async ({ table }) => {
      const [gm, red, blue] = await sitDown(table, "player1", "player2");
      await clickToken(blue, "Y", { button: "right" });
      await blue.getByLabel("In cover").click();
      await expect(row(gm, "Y")).toContainText("In cover");
      await dragToken(red, "A", { x: 0, y: 3 });
      await expect(notice(red, "A has moved 3 in, and its move is 2 in.")).toBeVisible();
      await hoverToken(red, "Y");
      await expect(red.locator("#dominoes-odds")).toContainText(
        /Y · 6 in[^]*Out of range[^]*Behind a wall[^]*−1 cover/,
      );
      await clickToken(red, "X");
      await expect(notice(red, "X is out of range of A.")).toBeVisible();
      await hold(blue);
      await hold(red);
      await expect(headline(blue)).toHaveText("Blue to act");
      await dragToken(blue, "Y", { x: 0, y: 1 });
      await expect(row(gm, "Y")).not.toContainText("In cover");
    });
  });

  test.describe("enforced", () => {
    test.use({ world: twoASide(figures, { scene: { walls: [WALL] }, options: { strict: true } }) });

    test("they refuse, unless the GM overrides", async ({ table }) => {
      const [gm, red, blue] = await sitDown(table, "gm");
      await aim(red, "Y", "B");
      await expect(notice(red, "A wall stands between B and Y.")).toBeVisible();
      await aim(red, "X", "A");
      await expect(notice(red, "X is out of range of A.")).toBeVisible();
      await dragToken(gm, "A", { x: 0, y: 3 });
      await expect(notice(gm, "A can move 2")).toBeVisible();
      expect(tokenIn(table, "A").y).toBe(200);
      await panel(gm).getByLabel("Override").check();
      await dragToken(gm, "A", { x: 0, y: 3 });
      await expect.poll(() => tokenIn(table, "A").y).toBe(500);
      await clickToken(gm, "X");
      await expect(why(blue)).toContainText("X is under fire");
    });
  });
});

test.describe("peek", () => {
  test.use({ world: twoASide({}, { options: { preview: "peek" } }) });

  test("the owner alone sees a tile, turns it, and is bound by it", async ({ table }) => {
    const [gm, red, blue] = await sitDown(table);
    await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.4));
    await aim(red, "X", "A");
    const choices = panel(red).locator("[data-action=choose]");
    await expect(choices).toHaveCount(2);
    await expect(headline(blue)).toHaveText("Red to choose a tile");
    await expect(panel(blue).locator(".dominoes-tile")).toHaveCount(0);
    await expect(undo(red)).toBeDisabled();
    await expect(panel(gm).locator(".dominoes-tile")).toHaveCount(2);
    await gm.evaluate(() => game.settings.set("dominoes", "playerView", true));
    await expect(panel(gm).locator(".dominoes-tile"), "the GM has taken a player's view").toHaveCount(0);
    await gm.evaluate(() => game.settings.set("dominoes", "playerView", false));
    await expect(panel(gm).locator(".dominoes-tile")).toHaveCount(2);
    await panel(gm).getByLabel("Overrule and edit").click();
    const umpire = gm.locator("#dominoes-umpire");
    await umpire.getByRole("region", { name: "Blue" }).getByLabel("Gamemaster").check();
    await umpire.getByLabel("Close").click();
    await expect(panel(gm).locator(".dominoes-tile"), "the GM has taken a seat").toHaveCount(0);
    await button(gm, "See the tiles and choose for Red").click();
    await expect(panel(gm).locator(".dominoes-tile")).toHaveCount(2);
    const [, attack] = (await choices.last().getAttribute("data-tile")).split("-");
    await choices.last().click();
    await hold(blue);
    await hold(red);
    await hold(blue);
    await button(gm, "Reveal the tiles").click();
    await expect(fate(blue, "X")).toContainText(new RegExp(`A attacks\\s+${attack}\\s`));
  });
});

test.describe("hands", () => {
  test.use({ world: twoASide({}, { options: { preview: "hand", hand: 3 } }) });

  test("each side plays from a real hand of cards, which the enemy cannot open", async ({ table }) => {
    const [gm, red, blue] = await sitDown(table);
    const choices = (page) => panel(page).locator("[data-action=choose]");
    await expect.poll(() => stack(table, "Red: hand").length).toBe(3);
    await expect(panel(red).locator(".dominoes-tally .dominoes-tile")).toHaveCount(3);
    await expect(panel(red).locator(".dominoes-tally")).toContainText("3 in hand");
    await choices(blue).last().click();

    const cards = await openTab(red, "cards");
    await expect(cards).not.toContainText("Blue: hand");
    await cards.getByRole("button", { name: "Red: hand" }).click();
    await red.getByLabel("Play Card").first().click();
    await red.locator("dialog").getByRole("button", { name: "Play" }).click();
    await expect(headline(red)).toHaveText("Blue to act");
    await red.keyboard.press("Escape");
    await red.keyboard.press("Shift+K");

    await aim(blue, "A", "X");
    await choices(blue).first().click();
    await expect.poll(() => stack(table, "Blue: hand").length).toBe(1);
    await hold(red);
    await expect(why(red)).toContainText("lays a tile sideways");
    await choices(red).first().click();
    await hold(blue);
    await hold(red);
    await button(gm, "Reveal the tiles").click();
    await expect(reveals(blue)).toHaveCount(1);
    await expect.poll(() => stack(table, "Table").length).toBe(2);
  });
});

test.describe("three sides", () => {
  test.use({
    world: battlefield({
      Red: { seat: "player1", figures: { A: { at: [7, 2], ...DEADLY, ...SAFE } } },
      Blue: { seat: "player2", team: "red", figures: { B: { at: [7, 6], ...SAFE } } },
      Green: { figures: { X: { at: [13, 2] }, Y: { at: [13, 6] } } },
    }),
  });

  test("allies cannot aim at each other, and win together", async ({ table }) => {
    const [gm, red, blue] = await sitDown(table);
    const fireAt = async (victim) => {
      await expect(target(red, victim)).toBeVisible();
      await expect(target(red, "B")).toHaveCount(0);
      await aim(red, victim);
      await expect(why(gm)).toContainText(`${victim} is under fire`);
      await hold(gm);
      await hold(blue);
    };
    await fireAt("X");
    await expect(panel(gm)).toContainText(/Green to act\s*Pick a figure/);
    await hold(gm);
    await button(gm, "Reveal the tiles").click();
    await nextTurn(gm, red);
    await fireAt("Y");
    await button(gm, "Reveal the tiles").click();
    await expect(headline(blue)).toHaveText("Victory for Red and Blue");
  });
});
