import { expect, test, USERS } from "../table.ts";
import { bones, button, cards, held, notices, roll, seatTwo, stack, start, tray, undo } from "./evening.ts";

test.use({ system: "dnd5e" });

test("under dnd5e one click on the sheet draws a tile, and makes one card", async ({ table }) => {
  const [gm, ann] = await seatTwo(table);
  await start(gm, { bag: "double-9-d20" });
  await gm.evaluate((id) => Actor.create({ name: "Mira", type: "character", ownership: { [id]: 3 } }), USERS.player1);
  const sheet = ann.locator(".character-sheet");
  const offers = ann.locator("#dominoes-offers");
  const click = (name) => sheet.getByRole("button", { name }).press("Enter");
  async function openSheet() {
    await ann.waitForFunction(() => game.actors.getName("Mira"));
    await expect(tray(ann)).toBeVisible();
    await ann.evaluate(() => game.actors.getName("Mira").sheet.render({ force: true }));
  }
  async function oneCard(act) {
    const before = await cards(gm).count();
    await act();
    await expect(cards(gm).nth(before)).toContainText(/Natural|No tile/);
    await expect(cards(gm)).toHaveCount(before + 1);
    return gm.evaluate(() => {
      const { rolls, flavor } = game.messages.contents.at(-1);
      return { formula: rolls[0].formula, total: rolls[0].total, flavor };
    });
  }
  await openSheet();

  await test.step("with no choice there is no other click, and advantage is the sheet's", async () => {
    await stack(gm, "6-3");
    expect(await oneCard(() => click("Check"))).toEqual({ formula: "1d20[6-3] + 3", total: 12, flavor: "Check" });
    await stack(gm, "1-0", "6-2");
    await sheet.getByLabel("Roll with").selectOption("Advantage");
    expect(await oneCard(() => click("Attack"))).toEqual({
      formula: "1d20[6-2] + 5 + 6[Synergy]",
      total: 19,
      flavor: "Attack, Advantage",
    });
    await expect(cards(gm).last()).toContainText("Natural 8, joined to 6-3 for Synergy +6.");
    await expect(bones(gm)).toHaveCount(2);
    await expect(undo(ann)).toBeDisabled();
    await sheet.getByLabel("Roll with").selectOption("One die");
  });

  await test.step("a cancelled roll keeps its tile through a reload, and a choice of ends is one click", async () => {
    await stack(gm, "3-2");
    await click("Attack");
    await offers.getByRole("button", { name: "Cancel the roll" }).click();
    await expect(notices(ann)).toContainText("Your tile waits");
    await table.reload(ann);
    await expect(held(ann)).toHaveAttribute("data-tile", "3-2");
    await openSheet();
    await expect(cards(gm)).toHaveCount(2);
    const chosen = await oneCard(async () => {
      await click("Save");
      await offers.getByRole("button", { name: /^Join the 3 to 6-3/ }).click();
    });
    expect(chosen).toEqual({ formula: "1d20[3-2] + 2 + 6[Synergy]", total: 13, flavor: "Save" });
    await expect(offers).toHaveCount(0);
  });

  await test.step("a roll that uses a die says why", async () => {
    expect((await oneCard(() => click("Initiative"))).formula).toBe("1d20r1=1 + 1");
    await expect(cards(gm).last()).toContainText("No tile: initiative is rolled with a die.");
  });

  await test.step("a tile that is carried from the tray is used once, even after the GM's undo", async () => {
    await roll(gm, ann, "9-8");
    await expect(cards(gm)).toHaveCount(5);
    await button(ann, /Carry to my sheet/).click();
    await expect(tray(ann)).toContainText("is the d20 of your next");
    expect(await oneCard(() => click("Save"))).toMatchObject({ total: 19, flavor: "Save, Critical" });
    await button(gm, /^Undo Player 1's roll from the sheet/).click();
    await expect(undo(gm)).toHaveText(/choice about carrying/);
    await stack(gm, "7-5");
    expect((await oneCard(() => click("Attack"))).formula).toBe("1d20[7-5] + 5");
  });
});
