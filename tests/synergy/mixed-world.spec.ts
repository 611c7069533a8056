import { call, NO_MAP } from "../faults/games.ts";
import { headOf } from "../stored.ts";
import { expect, openTab, test } from "../table.ts";
import { bones, button, cards, count, held, notices, say, seat, start, tray } from "./evening.ts";

test("an evening keeps its names, secrets, rolls and tiles in a world that changes around it", async ({ table }) => {
  const [gm, ann] = await Promise.all([table.join("gm", NO_MAP), table.join("player1", NO_MAP)]);
  const rules = gm.locator("#dominoes-synergy-rules");
  const loose = () => tray(ann).locator('footer [data-action="loose"]');
  await call(gm, "loadExample", "skirmish");
  await gm.evaluate(() => foundry.applications.instances.get("dominoes-skirmish")?.close());
  await start(gm, { hands: "dealt", manyChains: true });
  await expect(count(ann, "boneyard")).toHaveText("36");
  await ann.evaluate(() => foundry.applications.instances.get("dominoes-skirmish")?.close());

  await test.step("three rolls at once are three rolls, signed by the player and not by a wargame's placeholder", async () => {
    const plays = await ann.evaluate(() => {
      const { roll } = game.modules.get("dominoes").api.synergy;
      return Promise.all([roll(), roll(), roll({ modifier: "1/3" })]);
    });
    expect(plays.map(({ kind }) => kind)).toEqual(["play", "play", "play"]);
    await expect(count(ann, "chain")).toHaveText("3");
    await expect(cards(ann).last()).toContainText(/modifier \+0\.33 = \d+\.33\s*$/);
    await expect(cards(ann).last().locator(".message-sender")).toHaveText("Player 1");
    await expect(tray(ann)).not.toContainText(/\.333|placeholder/);
  });

  await test.step("a tile that is drawn outlasts a late wish for advantage, a bad line and a pause", async () => {
    await button(ann, "Draw").click();
    await expect(held(ann)).toHaveCount(1);
    await say(ann, "/domino adv");
    await expect(notices(ann)).toContainText("too late for advantage");
    await say(ann, `/domino # ${"x".repeat(201)}`);
    await expect(notices(ann)).toContainText("can have 200 characters");
    await gm.evaluate(() => game.togglePause(true, { broadcast: true }));
    await expect(tray(ann)).toContainText("The game is paused");
    await say(ann, "/domino");
    await expect(notices(ann)).toContainText("paused, so nothing was done");
    await gm.evaluate(() => game.togglePause(false, { broadcast: true }));
    await loose().click();
    await expect(count(ann, "chain")).toHaveText("4");
  });

  await test.step("each click on the stakes counts while the line is slow", async () => {
    table.link(gm).hold();
    await button(gm, "Raise the stakes").click({ clickCount: 3 });
    table.link(gm).release();
    await expect(count(ann, "stakes")).toHaveText("3");
  });

  await test.step("monsters shatter in the open, hidden and in private, and are then deleted", async () => {
    await gm.evaluate(async () => {
      const tokens = [{ name: "Ogre" }, { name: "Lurker", hidden: true }, { name: "Whisperer" }];
      const scene = await Scene.create({ name: "Cave", tokens });
      await scene.activate();
      const combat = await Combat.create({ active: true, scene: scene.id });
      const rows = scene.tokens.map(({ id }, at) => ({ tokenId: id, sceneId: scene.id, initiative: 9 - at }));
      await combat.createEmbeddedDocuments("Combatant", rows);
      await combat.startCombat();
    });
    for (const [name, mode] of [
      ["Ogre", "public"],
      ["Lurker", "public"],
      ["Whisperer", "self"],
    ]) {
      await call(ann, "synergy.roll");
      await gm.getByLabel("Roll mode").selectOption(mode);
      await expect(tray(gm)).toContainText(`Turn: ${name}`);
      await bones(gm).last().press("Enter");
      await button(gm, /^Shatter for/).click();
      await expect(cards(gm).last()).toContainText(name);
      await gm.evaluate(() => game.combat.nextTurn());
    }
    await gm.getByLabel("Roll mode").selectOption("public");
    await gm.evaluate(() => game.scenes.getName("Cave").delete());
  });

  await test.step("a double click returns a hand, and deals no other", async () => {
    await button(gm, "Deal new hands").click();
    const giveBack = button(gm, "Return Player 1's tiles to the boneyard");
    await giveBack.hover();
    for (const clickCount of [1, 2]) {
      await gm.mouse.down({ clickCount });
      await gm.mouse.up({ clickCount });
      await expect(button(gm, "Deal Player 1 a hand")).toBeVisible();
    }
    await call(ann, "synergy.roll");
    expect(headOf(table, "synergy").state.deals).toBe(1);
  });

  await test.step("the rules open from the tray after Settings, and ask before they take the hands away", async () => {
    await button(gm, "Deal Player 1 a hand").click();
    await expect(button(gm, "Return Player 1's tiles to the boneyard")).toBeVisible();
    const settings = await openTab(gm, "settings");
    await button(gm, "Synergy rules").click();
    await expect(rules).toBeVisible();
    await settings.getByRole("button", { name: "Configure Settings" }).press("Enter");
    await gm.locator(".application:not(#dominoes-tray)").getByRole("button", { name: "Synergy rules" }).press("Enter");
    await rules.getByRole("button", { name: /^Close/ }).click();
    await expect(rules).toHaveCount(0);
    await button(gm, "Synergy rules").press("Enter");
    await rules.getByRole("combobox").selectOption("None");
    await rules.getByRole("button", { name: "Save the rules" }).click();
    await gm.getByRole("button", { name: /\bNo$/ }).click();
    await expect(seat(ann, "Player 1").getByRole("button")).toHaveCount(4);
    await rules.getByRole("button", { name: "d20 table" }).click();
    await rules.getByRole("button", { name: "Save the rules" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect(count(ann, "boneyard")).toHaveText("100");
  });

  await test.step("the report names every bag, and only the monster that rolled in the open", async () => {
    await button(gm, "Write a report to the journal").press("Enter");
    await expect(gm.getByText("Bag: 2d6, then Exact d20.")).toBeVisible();
    const report = JSON.stringify(table.world.JournalEntry.at(-1).pages);
    expect(report).toMatch(/Ogre shatters.*Unseen enemy shatters.*shatters a tile for a private roll/);
    expect(report).not.toMatch(/Lurker|Whisperer/);
  });
});
