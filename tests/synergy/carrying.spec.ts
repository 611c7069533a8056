import { expect, test, USERS } from "../table.ts";
import { bones, button, cards, notices, roll, say, stack, start, tray, undo } from "./evening.ts";

test.use({ system: "dnd5e" });

test("under dnd5e a carried tile is the d20 of the next attack, check or save", async ({ table }) => {
  const [gm, ann] = await Promise.all([
    table.join("gm", { noCanvas: true }),
    table.join("player1", { noCanvas: true }),
  ]);
  await start(gm, { bag: "double-9-d20" });
  await gm.evaluate((id) => Actor.create({ name: "Mira", type: "character", ownership: { [id]: 3 } }), USERS.player1);
  await ann.waitForFunction(() => game.actors.size);
  await ann.evaluate(() => game.actors.getName("Mira").sheet.render({ force: true }));
  const sheet = ann.locator(".character-sheet");
  async function fromSheet(name) {
    const before = await cards(gm).count();
    await sheet.getByRole("button", { name }).press("Enter");
    await expect(cards(gm)).toHaveCount(before + 1);
    return gm.evaluate(() => {
      const { rolls, flavor } = game.messages.contents.at(-1);
      return { formula: rolls[0].formula, total: rolls[0].total, flavor };
    });
  }
  async function play(tile, host) {
    await roll(gm, ann, tile, host);
    await expect(cards(gm).last().getByRole("img").last()).toHaveAccessibleName(
      new RegExp(`^[${tile[0]}${tile[2]}]-[${tile[0]}${tile[2]}]$`),
    );
  }

  await test.step("a tile that is not carried leaves the sheet alone", async () => {
    await play("6-3");
    expect((await fromSheet("Check")).formula).toBe("1d20r1=1 + 3");
  });

  await test.step("only Synergy is added, advantage is not applied twice, and other rolls keep their dice", async () => {
    await tray(ann).getByLabel("Modifier", { exact: true }).fill("100");
    await play("2-3", "6-3");
    await button(ann, /Carry to my sheet/).click();
    await expect(tray(ann)).toContainText("is the d20 of your next");
    await table.reload(ann);
    await expect(tray(ann)).toContainText("is the d20 of your next attack, check or save: 5, Synergy +6");
    await ann.evaluate(() => game.actors.getName("Mira").sheet.render({ force: true }));
    expect((await fromSheet("Damage")).formula).toBe("1d8 + 3");
    expect((await fromSheet("Initiative")).formula).toBe("1d20r1=1 + 1");
    await ann.getByLabel("Roll mode").selectOption("blind");
    expect((await fromSheet("Save")).formula).toBe("1d20r1=1 + 2");
    await ann.getByLabel("Roll mode").selectOption("public");
    await sheet.getByLabel("Roll with").selectOption("Advantage");
    expect(await fromSheet("Attack")).toEqual({ formula: "1d20[2-3] + 5 + 6[Synergy]", total: 16, flavor: "Attack" });
  });

  await test.step("it is used once, and its player cannot then take it back", async () => {
    expect((await fromSheet("Attack")).formula).toBe("1d20r1=1adv + 5");
    await expect(undo(ann)).toBeDisabled();
    await expect(button(ann, /Carry to my sheet/)).toHaveCount(0);
  });

  await test.step("nor does the GM's undo, and a reload, make it the d20 of another roll", async () => {
    await button(gm, /^Undo Player 1's roll from the sheet/).click();
    await expect(undo(gm)).toHaveText(/choice about carrying/);
    await ann.evaluate(() => localStorage.removeItem("dominoes.synergySpent"));
    await table.reload(ann);
    await ann.evaluate(() => game.actors.getName("Mira").sheet.render({ force: true }));
    expect((await fromSheet("Attack")).formula).toBe("1d20r1=1 + 5");
  });

  await test.step("criticals follow the bag, and Synergy makes none", async () => {
    await tray(ann).getByLabel("Carry each tile to my sheet").check();
    await play("9-8");
    await expect(cards(gm).last()).toContainText("9+8 = 17");
    expect(await fromSheet("Save")).toMatchObject({ total: 19, flavor: "Save, Critical" });
    await play("9-6", "6-3");
    expect(await fromSheet("Attack")).toMatchObject({ total: 26, flavor: "Attack" });
    await play("1-0");
    expect(await fromSheet("Check")).toMatchObject({ total: 4, flavor: "Check, Fumble" });
    await play("2-0");
    expect((await fromSheet("Stealth")).total).toBe(17);
  });

  await test.step("a blind draw has no modifier while its field is put away", async () => {
    await ann.getByLabel("Roll mode").selectOption("blind");
    await button(ann, "Draw privately").click();
    await expect(cards(gm).last()).toContainText("From the full bag");
    await expect(cards(gm).last()).not.toContainText("modifier");
    await ann.getByLabel("Roll mode").selectOption("public");
  });

  await test.step("/domino carries its tile, which waits out a pause and a d20 that is entered by hand", async () => {
    await stack(gm, "8-7");
    await say(ann, "/domino");
    await expect(cards(gm).last()).toContainText("Carried into the next roll");
    await gm.evaluate(() => game.togglePause(true, { broadcast: true }));
    await expect(tray(ann)).toContainText("Your tile waits");
    expect((await fromSheet("Check")).formula).toBe("1d20r1=1 + 3");
    await expect(notices(ann)).toContainText("The game is paused");
    await gm.evaluate(() => game.togglePause(false, { broadcast: true }));
    await expect(tray(ann)).toContainText("is the d20 of your next");
    await ann.evaluate(() => game.settings.set("core", "diceConfiguration", { d20: "manual" }));
    expect((await fromSheet("Check")).formula).toBe("1d20r1=1 + 3");
    await expect(notices(ann)).toContainText("enter each d20 yourself");
    await ann.evaluate(() => game.settings.set("core", "diceConfiguration", {}));
    expect(await fromSheet("Check")).toMatchObject({ total: 18, flavor: "Check" });
  });

  await test.step("a sheet's lower critical threshold holds", async () => {
    await button(gm, "Synergy rules").click();
    await gm.getByRole("button", { name: "d20 table" }).click();
    await gm.getByRole("button", { name: "Save the rules" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect(bones(ann)).toHaveCount(0);
    await roll(gm, ann, "10-9");
    await expect(cards(gm).last()).toContainText("10+9 = 19");
    expect(await fromSheet("Champion")).toMatchObject({ total: 24, flavor: "Champion, Critical" });
  });

  await test.step("with another bag nothing is carried", async () => {
    await button(gm, "Synergy rules").click();
    await gm.getByRole("button", { name: "As written" }).click();
    await gm.getByRole("button", { name: "Save the rules" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect(bones(ann)).toHaveCount(0);
    await expect(tray(ann).getByLabel("Carry each tile to my sheet")).toHaveCount(0);
  });
});
