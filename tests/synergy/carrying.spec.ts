import { expect, test, USERS } from "../table.ts";
import { bones, button, cards, roll, start, tray } from "./evening.ts";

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
    await expect(button(ann, "Undo")).toBeDisabled();
    await expect(button(ann, /Carry to my sheet/)).toHaveCount(0);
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

  await test.step("with another bag nothing is carried", async () => {
    await button(gm, "Synergy rules").click();
    await gm.getByRole("button", { name: "As written" }).click();
    await gm.getByRole("button", { name: "Save the rules" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect(bones(ann)).toHaveCount(0);
    await expect(tray(ann).getByLabel("Carry each tile to my sheet")).toHaveCount(0);
  });
});
