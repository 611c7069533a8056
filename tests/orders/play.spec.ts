import { readFileSync } from "node:fs";
import { REPLAYERS } from "../../src/rules/records/games.ts";
import { NO_MAP } from "../faults/games.ts";
import { clickToken, dragToken, expect, openTab, test } from "../table.ts";
import {
  action,
  bar,
  button,
  byHand,
  cards,
  changeTokens,
  drawer,
  drawn,
  example,
  expectBound,
  form,
  give,
  lastAttempt,
  likely,
  nextBound,
  notices,
  pick,
  pips,
  play,
  rolling,
  settledBattle,
  take,
  tokenOf,
  umpire,
  unitState,
  write,
} from "./battle.ts";

test("an umpire and two generals play a round of the example battle @both-long", async ({ table }) => {
  const [{ gm, roman }, gaul] = await Promise.all([example(table, { map: true }), table.join("player2", NO_MAP)]);
  const badges = async () => (await drawn(roman)).badges.sort();
  await gaul.evaluate(() => {
    globalThis.heard = [];
    Hooks.on("dominoes.attempt", ({ combat, unit, ...rest }) => globalThis.heard.push(rest));
  });

  await test.step("orders are written for nothing before the battle", async () => {
    await clickToken(roman, "Legion 1");
    await write(roman, "Break their center", ["Move", "Charge"]);
    await form(roman).locator("[name=target]").selectOption({ label: "Warband" });
    await form(roman).getByText("Condition and follow-up").click();
    await form(roman).locator("[name=condition]").fill("they stand firm");
    await form(roman).locator("[name=then-text]").fill("Lock shields");
    await form(roman).locator("[name=then-actions][value=testudo]").check();
    await give(roman);
    await expect.poll(async () => (await drawn(roman)).arrows).toBe(1);
    await pick(gaul, "Warband");
    await write(gaul, "Wait for the horn", ["Halt"]);
    await form(gaul).getByRole("checkbox", { name: "Nobles" }).check();
    await give(gaul);
  });

  await test.step("the first bound draws every command's pips in one card", async () => {
    await nextBound(gm, gm, 1, "Romans");
    await expect(cards(gaul, "pips")).toHaveText(/Center[^]*Pips: 6[^]*Wing[^]*Pips: 6/);
    await expect(notices(roman)).toContainText("It is your bound.");
    await expect(notices(gaul)).not.toContainText("It is your bound.");
    await expect(roman).toHaveTitle(/Your go/);
    await expect(gaul).not.toHaveTitle(/Your go/);
  });

  await test.step("a drag is a free move, and a bought one enters a Combat Radius", async () => {
    await pick(roman, "Legion");
    await expect(likely(roman, "move")).toContainText("free, 100%");
    await dragToken(roman, "Legion 1", { x: 0, y: -2.9 });
    await expect(lastAttempt(roman)).toContainText("Move · full move, 3″");
    await expect.poll(badges).toContain("✓ Legion, Free, 2.9″ of 3″");
    await clickToken(roman, { x: 400, y: 450 });
    await clickToken(roman, "Legion 1");
    await expect(likely(roman, "move")).toContainText("1 pip, 100%");
    await likely(roman, "move").click();
    await byHand(roman);
    await expect(pips(roman, "Center")).toHaveText("5 pips");
    await dragToken(roman, "Legion 1", { x: 0, y: -2.5 }, { drop: false });
    await expect.poll(badges).toContain("✓ Legion, Engaged, by Warband, 2.5″ of 3″");
    expect((await drawn(roman)).radii).toBeGreaterThan(1);
    await roman.mouse.up();
    await expect(await unitState(roman)).toContainText("Engaged Inside the Combat Radius of Warband.");
    await expect.poll(async () => (await tokenOf(gm, "Legion 2")).y).toBeLessThan(415);
    await expect(await action(roman, "charge")).toBeDisabled();
  });

  await test.step("falling back keeps the facing, and going too far warns", async () => {
    await pick(roman, "Archers");
    await take(roman, "shoot-and-retreat");
    await expect(lastAttempt(roman)).toContainText("half move, 1.5″");
    await dragToken(roman, "Archers", { x: 0, y: 2 });
    await expect(notices(roman)).toContainText("Archers: moved 2″, but the action allows 1.5″.");
    await expect.poll(() => tokenOf(gm, "Archers")).toMatchObject({ y: expect.closeTo(775, -1), rotation: 180 });
  });

  await test.step("the tracker shows the bound, the pips and who has acted", async () => {
    const tracker = await openTab(gaul, "combat");
    await expect(tracker.locator(".dominoes-banner")).toHaveText(/Round 1: Romans\s+Pips, Center: 5/);
    await expect(tracker.locator(".combatant", { hasText: "Has acted" })).toHaveCount(3);
    await expect(tracker.locator(".combatant .name").last()).toHaveText("Horse 2");
    await expect(tracker.locator(".combatant.active")).toContainText("Archers");
    await openTab(gaul, "chat");
  });

  await test.step("a change of orders is paid for, and tested", async () => {
    await nextBound(gm, roman, 1, "Gauls");
    await expect(roman).not.toHaveTitle(/Your go/);
    await write(gaul, "Go round them", ["Wheel"]);
    await expect(button(form(gaul), "Give orders")).toContainText("1 pip, 35%");
    await rolling(gm, 36, () => give(gaul));
    await expect(lastAttempt(gaul)).toContainText("Failure");
    await expect(pips(roman, "Host")).toHaveText("5 pips");
  });

  await test.step("a flank contact offers the facing test, which turns the unit", async () => {
    await play(gaul, "act", "Nobles", { action: "charge" });
    await changeTokens(gaul, "Nobles", { x: 775, y: 675, rotation: 90 });
    await expect(bar(roman)).toContainText("Veterans: contacted in the flank by Nobles.");
    await expect.poll(badges).toContain("Veterans, Engaged, by Nobles, Flanked!");
    await rolling(gm, 71, async () => {
      await button(bar(roman), "Turn and test").click();
      await expect.poll(() => tokenOf(gaul, "Veterans")).toEqual({ x: 725, y: 675, rotation: 270 });
    });
    await expect(bar(roman)).not.toContainText("Veterans: contacted");
  });

  await test.step("a reload shows the same battle", async () => {
    await expect.poll(badges).toContain("✓ Nobles, Engaged, by Veterans, Too far: 9″ of 3″");
    const before = await badges();
    await Promise.all([table.reload(roman), table.reload(gm)]);
    await expectBound(roman, 1, "Gauls");
    await expect(pips(roman, "Host")).toHaveText("5 pips");
    await expect.poll(badges).toEqual(before);
  });

  await test.step("each bound's attempts are on one card, which has its real rolls once the bound is over", async () => {
    await expect(cards(gaul, "attempts")).toHaveCount(2);
    await expect(cards(gaul, "attempts").last().locator("li")).toHaveCount(3);
    const heard = await gaul.evaluate(() => globalThis.heard.at(-1));
    expect(heard).toEqual({
      name: "Veterans",
      kind: "face",
      action: null,
      cost: 0,
      chance: 70,
      roll: 71,
      success: false,
    });
    await expect(gaul.locator(".dominoes-announcer")).toContainText("Veterans: Facing test");
    await nextBound(gm, gaul, 2, "Romans");
    const rolls = () =>
      game.messages.contents.flatMap((each) => each.rolls.map((roll) => `${roll.formula}=${roll.total}`));
    await expect.poll(() => gaul.evaluate(rolls)).toEqual(["1d100=36", "1d100=71"]);
  });

  await test.step("neither general's screen shows the other's orders", async () => {
    await pick(gaul, "Legion");
    await pick(roman, "Warband");
    await Promise.all([drawer(gaul, "unit"), drawer(roman, "orders")]);
    expect(await gaul.content()).not.toMatch(/Break their|stand firm|Lock shields|the condition is/);
    expect(await roman.content()).not.toMatch(/the horn|Go round/);
  });

  await test.step("the record replays, and ending the encounter publishes all orders", async () => {
    const [download] = await Promise.all([gm.waitForEvent("download"), umpire(gm, "Export the record")]);
    const { output } = REPLAYERS.orders(JSON.parse(readFileSync(await download.path(), "utf8")));
    expect(output.attempts).toHaveLength(9);
    expect(Object.values(output.orders).flat()).toEqual(["move", "charge", "halt", "halt"]);

    await settledBattle(table, gm);
    await gm.evaluate(() => void game.combats.contents[0].delete());
    await expect(cards(roman, "end")).toContainText(/Lock shields[^]*Wait for the horn/);
    await expect(bar(roman)).toHaveCount(0);
    expect(await badges()).toEqual([]);
  });
});
