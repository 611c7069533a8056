import { expectAccessible } from "../axe.ts";
import { loadExample, umpire } from "../orders/battle.ts";
import { bar, battlefield, headline, idOf, notice, standings, tokenIn, twoASide, useTool } from "../skirmish/field.ts";
import { expect, openTab, test, USERS } from "../table.ts";
import { agree, questions, writesOf } from "./steps.ts";

const setupOf = (page) => page.locator("#dominoes-skirmish-setup");
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const sideOf = (within, name) => within.getByRole("region", { name, exact: true });
const levels = (table) => Object.fromEntries(table.world.Actor.map(({ name, ownership }) => [name, { ...ownership }]));
const owners = (table) =>
  table.world.Actor.map(({ ownership }) => Object.keys(USERS).filter((seat) => ownership[USERS[seat]] === 3));

async function openSetup(gm) {
  await press(await openTab(gm, "combat"), "Skirmish");
  return setupOf(gm);
}

test.describe("on the GM's own encounter and actors", () => {
  const world = twoASide({ A: { token: { sight: { enabled: true, range: 0 } } } }, { scene: { tokenVision: true } });
  world.Actor[0].ownership = { default: 0, [USERS.player1]: 2 };
  world.Actor[1].ownership = { default: 0 };
  const group = idOf("g", "goblins");
  Object.assign(world.Combat[0], { round: 3, turn: 0, groups: [{ _id: group, name: "Goblins" }] });
  Object.assign(world.Combat[0].combatants[2], { group });
  test.use({ world, system: "dnd5e" });

  test("Start asks before it borrows, all goes back, and a rematch is offered the same sides @both-long", async ({
    table,
  }) => {
    const gm = await table.join("gm", { noCanvas: true });
    const before = levels(table);
    await gm.evaluate(() => {
      game.modules.set("monks-tokenbar", { id: "monks-tokenbar", active: true });
      game.settings.register("monks-tokenbar", "change-to-combat", { default: true });
    });
    const setup = await openSetup(gm);
    await press(setup, "Remove B");
    await press(setup, "Club");
    await press(setup, "Start the skirmish");
    await expect(questions(gm).locator(".dominoes-question")).toHaveText([
      /in round 3.*come back/s,
      /tokens of Red can be moved by none.*sheets: Red\./s,
      /tokens of Blue can be moved by none.*sheets: Blue\./s,
      /No token of Red can see/,
      /No token of Blue can see/,
      /on no side: B\./,
      /Grouped in the combat tracker: X\./,
      /TokenBar/,
    ]);
    await expectAccessible(gm, "dialog");
    await press(questions(gm), "Back");
    await expect(questions(gm)).toHaveCount(0);
    expect(writesOf(table)).toEqual([]);

    await press(setup, "Start the skirmish");
    await questions(gm).getByLabel("sheets: Blue").uncheck();
    await agree(gm);
    await expect(setup).toHaveCount(0);
    expect(owners(table)).toEqual([["player1"], []]);
    expect(table.world.Combat[0].combatants.map((each) => each.group)).toEqual([null, null, null]);
    expect(["A", "B", "X"].map((name) => tokenIn(table, name).sight)).toMatchObject([
      { enabled: true, range: null },
      { enabled: false },
      { enabled: true, range: null },
    ]);

    await test.step("loans follow the seats", async () => {
      await useTool(gm, "Overrule and edit");
      const umpire = gm.locator("#dominoes-umpire");
      await sideOf(umpire, "Blue").getByLabel("Player 1").check();
      await expect(questions(gm)).toContainText("sheets: Blue.");
      await agree(gm);
      await expect.poll(() => owners(table)).toEqual([["player1"], ["player1", "player2"]]);
      await sideOf(umpire, "Red").getByLabel("Player 1").uncheck();
      await expect.poll(() => levels(table).Red).toEqual(before.Red);
      await umpire.locator(`[name="move.${idOf("c", "Y")}"]`).selectOption({ label: "Red" });
      await expect.poll(() => tokenIn(table, "X").delta.ownership).toEqual({ [USERS.player1]: 3, [USERS.player2]: 3 });
      expect(levels(table)).toEqual(before);
      await umpire.getByRole("group", { name: "X", exact: true }).locator("select").first().selectOption("killed");
      await expect.poll(() => tokenIn(table, "X").delta.effects?.length).toBe(1);
    });

    await gm.evaluate(async () => void (await game.combats.contents[0].delete()));
    await expect.poll(() => tokenIn(table, "X").delta.ownership).toEqual({});
    expect(levels(table)).toEqual(before);
    expect(JSON.stringify([table.world.Actor, table.world.Scene])).not.toContain("loans");

    await openSetup(gm);
    await expect(setup.locator(".dominoes-member")).toHaveText([/A/, /X\s+Down/, /Y/]);
    await expect(sideOf(setup, "Blue").getByLabel("Player 2")).toBeChecked();
    await expect(setup.getByRole("button", { name: "Club" })).toHaveAttribute("aria-pressed", "true");
    await press(setup, "Start the skirmish");
    await expect(questions(gm)).toContainText("Marked defeated or dead: X.");
    await agree(gm);
    await expect(standings(gm)).toHaveText([/Red\s+1/, /Blue\s+2/]);
    expect(tokenIn(table, "X").delta.effects).toEqual([]);

    await test.step("the end returns the loans at once, and the fallen can be left out of the next game", async () => {
      await expect(setup).toHaveCount(0);
      await useTool(gm, "Overrule and edit");
      const umpire = gm.locator("#dominoes-umpire");
      await umpire.getByRole("group", { name: "Y", exact: true }).locator("select").first().selectOption("killed");
      await expect(standings(gm).last()).toHaveText(/Blue\s+1/);
      await umpire.locator("[data-action=end]").last().click();
      await expect.poll(() => levels(table)).toEqual(before);
      await umpire.getByLabel("Close Window").click();
      await press(bar(gm), "New set-up");
      await press(setup, "Start the skirmish");
      await expect(questions(gm)).not.toContainText("under way");
      await questions(gm).getByLabel("Leave them out").check();
      await agree(gm);
      await expect(setup).toHaveCount(0);
      await expect(headline(gm)).toContainText("to act");
      expect(table.world.Combat.map(({ combatants }) => combatants.length)).toEqual([2]);
      expect(tokenIn(table, "Y").delta.effects).toHaveLength(1);
      expect(owners(table)).toEqual([["player1"], ["player2"]]);
    });
  });
});

test.describe("with three sides, under a system that wants actors and sizes their tokens", () => {
  const bare = { actorId: null, width: 2, height: 2 };
  const world = battlefield({
    Red: {
      seat: ["player1", "player2"],
      figures: { A: { at: [2, 2] }, B: { at: [2, 4], token: { actorId: idOf("a", "B") } } },
    },
    Blue: { seat: "player3", figures: { X: { at: [8, 2], token: bare }, Y: { at: [8, 6] } } },
    Green: { figures: { G: { at: [13, 2] } } },
  });
  world.Actor[0].ownership = { [USERS.player1]: 3 };
  world.Actor.push({ _id: idOf("a", "B"), name: "B", type: "npc", ownership: { [USERS.player2]: 3 } });
  const [{ flags }] = world.Combat.splice(0);
  world.Scene[0].flags = flags;
  test.use({ world, system: "pf2e" });

  test("bad fields, alliances and a refused start do no harm, and nobody plays in two games", async ({ table }) => {
    const gm = await table.join("gm", { noCanvas: true });
    const setup = await openSetup(gm);
    await expect(setup.locator(".dominoes-warning")).toHaveText("Will be asked: No actor: 1");
    await sideOf(setup, "Red").getByLabel("Name of the side").fill("  ");
    await gm.keyboard.press("Enter");
    await expect(notice(gm, "“Name of the side” cannot be blank.")).toBeVisible();
    await expect(sideOf(setup, "Red").getByLabel("Name of the side")).toHaveValue("Red");
    await setup.getByRole("button", { name: "Mission" }).click();
    await setup.getByLabel("Turn limit").fill("2.5");
    await gm.keyboard.press("Enter");
    await expect(notice(gm, "takes a whole number from 0 to 10,000.")).toBeVisible();
    await press(setup, "Sides and rules");
    await sideOf(setup, "Blue").getByLabel("Allied with").selectOption({ label: "Red" });
    await expect(sideOf(setup, "Red").locator("option:checked")).toHaveText("Blue");
    await press(setup, "Remove G");

    const before = structuredClone(table.world);
    await press(setup, "Start the skirmish");
    await questions(gm).getByLabel("placeholder").uncheck();
    await agree(gm);
    await expect(notice(gm, "keeps 1 of these tokens out")).toBeVisible();
    expect(table.world).toEqual(before);

    await press(setup, "Start the skirmish");
    await agree(gm);
    await expect(setup).toHaveCount(0);
    await expect(headline(gm)).toContainText("to act");
    expect(tokenIn(table, "X")).toMatchObject({ width: 2, height: 2, actorId: table.world.Actor.at(-1)._id });
    expect(owners(table)).toEqual([["player1"], ["player3"], [], ["player2"], ["player3"]]);

    await gm.evaluate(async () => {
      const combat = await Combat.implementation.create({ scene: game.scenes.contents[0].id });
      await combat.activate();
    });
    await openSetup(gm);
    await expect(setup.locator(".dominoes-warning")).toContainText("Playing in another game: A, B, X, and Y.");
    await expect(setup.getByRole("button", { name: "Start the skirmish" })).toBeDisabled();
  });
});

test("a battle's armies change only at Apply, and generals who swap sides swap tokens", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await loadExample(gm);
  const setup = gm.locator("#dominoes-orders-setup");
  const combatants = () => table.world.Combat[0].combatants.length;
  const enlisted = combatants();
  expect(owners(table)).toEqual([["player1"], ["player2"]]);
  await umpire(gm, "Armies and chart");
  await press(sideOf(setup, "Gauls"), "Remove this side");
  await expect(setup).toContainText("A game needs two sides");
  await setup.getByLabel("Close Window").click();

  await umpire(gm, "Armies and chart");
  for (const [side, from, to] of [
    ["Romans", "Player 1", "Player 2"],
    ["Gauls", "Player 2", "Player 1"],
  ]) {
    await sideOf(setup, side).getByLabel(from).uncheck();
    await sideOf(setup, side).getByLabel(to).check();
  }
  expect(owners(table)).toEqual([["player1"], ["player2"]]);
  await press(setup, "Apply to the battle");
  await expect.poll(() => owners(table)).toEqual([["player2"], ["player1"]]);
  expect(combatants()).toBe(enlisted);
  await expect(setup).toHaveCount(0);
  await gm.evaluate(async () => void (await game.combats.contents[0].delete()));
  await expect.poll(() => owners(table)).toEqual([[], []]);
});
