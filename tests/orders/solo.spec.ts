import type { Page } from "@playwright/test";
import { seedDice } from "../faults/games.ts";
import { expect, test } from "../table.ts";
import { bar, button, choice, expectBound, likely, notices, pick } from "./battle.ts";
import { SMALL_BATTLE } from "./small-battle.ts";

const battleOf = (page: Page) => page.evaluate(() => game.modules.get("dominoes").api.orders.table());

/** Waits until the module has played its bound, and says whether the battle goes on. */
async function awaitOwnBound(page: Page, round: number) {
  const isDue = ({ winners, round: now, side }) => !!winners || (now === round && side === "north");
  await expect.poll(async () => isDue(await battleOf(page))).toBe(true);
  if ((await battleOf(page)).winners) return false;
  await expectBound(page, round, "North");
  return true;
}

test("a general fights the module to a result, with no ruling", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await gm.evaluate(() => game.settings.set("dominoes", "opponentPace", "quick"));
  await seedDice(gm, 1234);
  await gm.evaluate((file) => game.modules.get("dominoes").api.loadScenario(file), SMALL_BATTLE);
  await expect(bar(gm).locator("[data-action=undo]"), "the set-up's orders cannot be undone").toBeDisabled();
  await bar(gm).locator("[data-action=bound]").click();
  await expectBound(gm, 1, "North");
  const { units } = await battleOf(gm);
  expect(units.filter(({ order }) => order).map(({ name }) => name)).toEqual(["Spears", "Guard"]);
  await expect(gm.locator("#chat")).not.toContainText("Let nobody cross");

  await pick(gm, "Spears");
  await likely(gm, "charge").click();
  await choice(gm, "Levy").click();
  await expect(bar(gm).locator("[data-action=bound]")).toContainText(/fight/i);
  for (let round = 1; await awaitOwnBound(gm, round); round++) {
    await bar(gm).locator("[data-action=bound]").click();
  }

  const { winners } = await battleOf(gm);
  expect(winners).toHaveLength(1);
  const fallen = () => table.world.Combat[0].combatants.filter(({ defeated }) => defeated);
  await expect.poll(() => fallen().length).toBeGreaterThan(0);
  await expect(notices(gm).locator(".warning, .error")).toHaveCount(0);

  await button(bar(gm), "Swap sides").click();
  await expect.poll(async () => (await battleOf(gm))?.sides.map(({ mine }) => mine)).toEqual([false, true]);
  expect((await battleOf(gm)).units).toHaveLength(4);
  expect(fallen()).toEqual([]);
});
