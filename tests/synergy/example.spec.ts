import { expectAccessible } from "../axe.ts";
import { call } from "../faults/games.ts";
import { clickToken, expect, openTab, test } from "../table.ts";
import { bones, button, cards, notices, seat, stacks, tray } from "./evening.ts";

test("the example evening is ready to play, in step with the combat tracker", async ({ table }) => {
  const [gm, ann] = await Promise.all([table.join("gm"), table.join("player1", { noCanvas: true, theme: "light" })]);
  await gm.getByRole("button", { name: "Load the Synergy example" }).click();
  await expect(notices(ann)).toContainText("Your turn: Knight");
  await expect(cards(ann).filter({ hasText: "New hands" })).toHaveCount(2);
  await expect(seat(ann, "Player 1").getByRole("button")).toHaveCount(4);
  await expect(tray(gm)).toContainText("Turn: Knight");

  const first = seat(ann, "Player 1").getByRole("button").first();
  const tile = await first.getAttribute("data-tile");
  await first.dragTo(tray(ann).locator(".dominoes-felt"));
  await ann.keyboard.press("Shift+B");
  const knight = (await openTab(ann, "combat")).locator(".combatant", { hasText: "Knight" });
  await expect(knight).toContainText("3 in hand");
  await expect(cards(ann).last().locator(".message-sender")).toHaveText("Knight");
  await expect(knight.getByRole("img", { name: tile })).toBeVisible();
  await ann.evaluate(async () => void (await ui.combat.renderPopout()));
  await expect(ann.locator("#combat-popout")).toContainText("3 in hand");
  await expectAccessible(ann, "#dominoes-tray", ".dominoes-tracked");

  await test.step("a shatter is the roll of the selected monster", async () => {
    await gm.keyboard.press("Shift+Y");
    await expect(tray(gm)).toHaveCount(0);
    await clickToken(gm, "Troll");
    await gm.keyboard.press("Shift+Y");
    await button(gm, "Show the whole chain").click();
    await bones(gm).first().press("Enter");
    await button(gm, /^Shatter for/).click();
    await expect(cards(ann).last()).toContainText(/Troll.*Shattered/s);
  });

  await test.step("a tray that was closed stays closed after a reload, and closing it leaves no listener", async () => {
    const listeners = () => ann.evaluate(() => Object.values(Hooks.events).flat().length);
    await ann.keyboard.press("Shift+Y");
    await expect(tray(ann)).toHaveCount(0);
    await table.reload(ann);
    await expect(tray(ann)).toHaveCount(0);
    const before = await listeners();
    for (const open of [1, 0, 1, 0]) {
      await ann.keyboard.press("Shift+Y");
      await expect(tray(ann)).toHaveCount(open);
    }
    await expect.poll(listeners).toBe(before);
  });
});

test.describe("under a system that drops undrawn combatants and resizes tokens", () => {
  test.use({ system: "pf2e", generation: 13 });

  test("the example has its fight, and the troll its size; loading it again ends the evening", async ({ table }) => {
    const gm = await table.join("gm", { noCanvas: true });
    await call(gm, "loadExample", "synergy");
    const fighters = await gm.evaluate(() => game.combat.turns.map(({ name, token }) => `${name} ${token.width}`));
    expect(fighters).toEqual(["Knight 1", "Scout 1", "Troll 2"]);

    await gm.getByRole("button", { name: "Load the Synergy example" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect(cards(gm).filter({ hasText: "New hands" })).toHaveCount(4);
    await expect(seat(gm, "Player 1").getByRole("button", { name: /^\d/ })).toHaveCount(4);
    // A d20 system gets the d20 bag.
    await expect.poll(async () => Object.values(await stacks(gm)).flat().length).toBe(100);
  });
});
