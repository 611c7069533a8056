import { expectAccessible } from "../axe.ts";
import { expect, openTab, test } from "../table.ts";
import {
  bone,
  bones,
  button,
  cards,
  count,
  held,
  roll,
  seatTwo,
  start,
  tray,
  undo,
  declineRecoveryFile,
} from "./evening.ts";
import { worldWithChain } from "./laid.ts";

const HOSTILE = `<img src=x onerror="throw 1"> "a.b" [[1d6]] @x`;
const fates = (page, fate) =>
  tray(page)
    .locator(`[data-fate="${fate}"]`)
    .evaluateAll((all) => all.map((each) => each.ariaLabel.split(",")[0]));

test.use({ world: worldWithChain(["1-2", "2-6", "6-5", "5-4", "4-3"]) });

test("the GM shatters, cascades, sets a limit and events, clears and undoes", async ({ table }) => {
  const [gm, ann] = await seatTwo(table);
  await gm.evaluate(async (name) => {
    const actor = await Actor.create({ name: "Ogre", type: "npc", system: { might: 4 } });
    const tokens = [name, "Second ogre"].map((each) => ({ name: each, actorId: actor.id }));
    const scene = await Scene.create({ name: "Cave", tokens });
    const combat = await Combat.create({ active: true });
    const rows = scene.tokens.contents.map(({ id }, at) => ({
      tokenId: id,
      sceneId: scene.id,
      actorId: actor.id,
      initiative: 9 - at,
    }));
    await combat.createEmbeddedDocuments("Combatant", rows);
    await combat.startCombat();
    await RollTable.create({
      name: "Omens",
      formula: "1d1",
      results: [{ description: "<p>A crow lands.</p>", range: [1, 1] }],
    });
    await Macro.create({ name: "Count", type: "script", command: "(window.rang ??= []).push(tile)" });
  }, HOSTILE);
  await expect(tray(ann)).toContainText(`Turn: ${HOSTILE}`);

  await test.step("pointing at a tile shows what a shatter would take", async () => {
    await tray(gm).getByLabel("Modifier", { exact: true }).fill("@might");
    await bone(gm, "1-2").hover();
    await expect.poll(() => fates(gm, "taken")).toEqual(["1-2", "2-6"]);
    await bone(gm, "6-5").hover();
    await expect.poll(() => fates(gm, "orphan")).toEqual(["1-2", "2-6"]);
    await expect(tray(gm).locator(".dominoes-hint")).toContainText(`${HOSTILE} rolls 15`);
    await expect(tray(ann).locator("button[data-bone]")).toHaveCount(0);
  });

  await test.step("the tile is the current monster's roll, and among equals the GM picks what stays", async () => {
    await bone(gm, "6-5").click();
    await button(gm, "Keep another group").click();
    await expect.poll(() => fates(gm, "orphan")).toEqual(["5-4", "4-3"]);
    await expectAccessible(gm, "#dominoes-tray");
    await button(gm, "Shatter for 15").click();
    await expect(cards(ann).last()).toContainText("6+5, modifier +4 = 15");
    expect(await ann.evaluate(() => game.messages.contents.at(-1).alias)).toBe(HOSTILE);
    await expect(bones(ann)).toHaveCount(2);
  });

  await test.step("of unlinked tokens that share an actor, only the one that rolled shows the tile", async () => {
    const rows = (await openTab(ann, "combat")).locator(".combatant");
    await expect(rows.first().getByRole("img", { name: "6-5" })).toBeVisible();
    await expect(rows.last().locator(".dominoes-tile")).toHaveCount(0);
    await openTab(ann, "chat");
  });

  await test.step("the GM's undo puts the tiles back, voids the card and says so", async () => {
    await undo(gm).click();
    await expect(bones(ann)).toHaveCount(5);
    await expect(cards(ann).last()).toContainText("took back a step");
    await expect(cards(ann).nth(-2).locator(".dominoes-void")).toBeVisible();
  });

  await test.step("a hidden monster is named on no player's screen and in no card", async () => {
    await gm.evaluate(async () => {
      await game.combat.turns[1].token.update({ hidden: true });
      await game.combat.nextTurn();
    });
    await bone(gm, "1-2").click();
    await button(gm, "Shatter for 7").click();
    await expect(cards(gm).last()).toContainText("Second ogre");
    await expect(bones(ann)).toHaveCount(3);
    await expect(tray(ann)).toContainText("Turn: Unseen enemy");
    expect(JSON.stringify(table.world.ChatMessage)).not.toContain("Second ogre");
  });

  await test.step("a Cascade shows its grade, and its complication is drawn or typed", async () => {
    const complication = tray(gm).getByLabel("Complication");
    await button(gm, "Cascade").click();
    await bone(gm, "4-3").click();
    await bone(gm, "5-4").click();
    await tray(gm).getByLabel("Roll table").selectOption("Omens");
    await button(gm, "Draw one").click();
    await expect(complication).toHaveValue("A crow lands.");
    await complication.fill(HOSTILE);
    await button(gm, "Cascade: moderate complication").click();
    await expect(cards(ann).last().locator(".dominoes-text")).toHaveText(HOSTILE);
    await expect(bones(ann)).toHaveCount(1);
  });

  await test.step("the rules change in mid-evening", async () => {
    const rules = gm.locator("#dominoes-synergy-rules");
    await button(gm, "Synergy rules").click();
    await rules.getByRole("checkbox", { name: /^Clear after combat/ }).check();
    await rules.getByRole("checkbox", { name: /^Events/ }).check();
    const events = [
      ["Any spinner", "Macro", "Count"],
      ["5-5", "Roll table", "Omens"],
      ["5-1", "Text"],
    ];
    for (const [at, [on, kind, value]] of events.entries()) {
      await rules.getByRole("button", { name: "Add an event" }).click();
      await rules.getByLabel("Tile", { exact: true }).nth(at).selectOption(on);
      await rules.getByLabel("Kind of event").nth(at).selectOption(kind);
      if (value) await rules.locator(`select[name="value.${at}"]`).selectOption(value);
      else await rules.locator(`input[name="value.${at}"]`).fill("The well whispers.");
    }
    await rules.getByRole("spinbutton").fill("0");
    await rules.getByRole("button", { name: "Save the rules" }).click();
    await expect(gm.locator("#notifications")).toContainText("The limit is a whole number");
    await rules.getByRole("spinbutton").fill("3");
    await rules.getByRole("button", { name: "Save the rules" }).click();
    await expect(count(ann, "chain")).toHaveText("1/3");
    await declineRecoveryFile(gm);
  });

  await test.step("events fire once, and the limit raises the stakes", async () => {
    await roll(gm, ann, "5-5", "6-5");
    await expect(cards(ann).last()).toContainText("A crow lands.");
    await undo(gm).click();
    await expect(held(ann)).toBeVisible();
    await ann.keyboard.press("Shift+B");
    await expect(bones(ann)).toHaveCount(2);
    await roll(gm, ann, "1-5", "5-5");
    await expect(cards(ann).last()).toContainText("The well whispers.");
    await expect(cards(ann).nth(-2)).toContainText("The stakes rise to 1");
    await expect(count(ann, "stakes")).toHaveText("1");
    expect(await Promise.all([gm, ann].map((page) => page.evaluate(() => window.rang)))).toEqual([["5-5"], undefined]);
  });

  await test.step("the chain is cleared by hand and when the combat ends", async () => {
    await roll(gm, ann, "4-2");
    await button(gm, "Clear").click();
    await expect(count(ann, "boneyard")).toHaveText("36");
    await roll(gm, ann, "4-2");
    await gm.evaluate(() => game.combat.delete());
    await expect(cards(ann).last()).toContainText("The combat is over");
    await expect(bones(ann)).toHaveCount(0);
  });

  await test.step("the report keeps text as text, and the evening ends on every screen", async () => {
    await button(gm, "Cascade").click();
    await button(gm, "End the evening").focus();
    await button(gm, "Write a report to the journal").click();
    await expect(gm.getByRole("listitem").filter({ hasText: "A Cascade brings" })).toContainText(HOSTILE);
    await expect(gm.getByText("Bag: 2d6. Rolls: 10. Synergy scored: 30. Stakes: 1.")).toBeVisible();
    await button(gm, "End the evening").press("Enter");
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect(tray(ann)).toHaveCount(0);
    await expect.poll(() => ann.evaluate(() => game.cards.size)).toBe(0);
  });

  await test.step("the next evening does not begin with the last one's tool", async () => {
    await start(gm);
    await expect(button(gm, "Roll")).toHaveAttribute("aria-pressed", "true");
  });
});
