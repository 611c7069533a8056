import { expect, test, USERS } from "../table.ts";
import { button, cards, roll, seatTwo, start, tray, undo } from "./evening.ts";

test.use({ system: "dnd5e" });

test("under dnd5e a carried tile is the d20 of the next attack, check or save", async ({ table }) => {
  const [gm, ann] = await seatTwo(table);
  await start(gm, { bag: "double-9-d20" });
  await gm.evaluate((id) => Actor.create({ name: "Mira", type: "character", ownership: { [id]: 3 } }), USERS.player1);
  await ann.waitForFunction(() => game.actors.size);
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

  await test.step("only Synergy is added, and advantage is not applied twice", async () => {
    await play("6-3");
    await tray(ann).getByLabel("Modifier", { exact: true }).fill("100");
    await play("2-3", "6-3");
    await button(ann, /Carry to my sheet/).click();
    await expect(tray(ann)).toContainText("is the d20 of your next");
    await table.reload(ann);
    await expect(tray(ann)).toContainText("is the d20 of your next attack, check or save: 5, Synergy +6");
    await ann.evaluate(() => game.actors.getName("Mira").sheet.render({ force: true }));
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

  await test.step("each tile can be carried, with no modifier", async () => {
    await tray(ann).getByLabel("Carry each tile to my sheet").check();
    await play("9-8");
    await expect(cards(gm).last()).toContainText("9+8 = 17");
    expect(await fromSheet("Save")).toMatchObject({ total: 19, flavor: "Save, Critical" });
  });
});
