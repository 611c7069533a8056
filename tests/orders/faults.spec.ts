import { orders } from "../../src/rules/orders/game.ts";
import { call, cardsWith, caughtUp, NO_MAP, trackerAgrees } from "../faults/games.ts";
import { asStorage, keysIn } from "../secrets/keys.ts";
import { expect, openTab, test } from "../table.ts";
import {
  attempt,
  bar,
  button,
  cards,
  changeTokens,
  chip,
  drawer,
  drawn,
  example,
  expectBound,
  form,
  give,
  lastAttempt,
  likely,
  loadExample,
  notices,
  pick,
  pips,
  play,
  prompt,
  rolling,
  settledBattle,
  skipToNextBound,
  take,
  tokenOf,
  umpire,
  unitState,
  write,
} from "./battle.ts";

const undo = (page) => button(bar(page), /^Undo/);
const onCombatant = (page, name, change) =>
  page.evaluate(
    async ([wanted, fields]) => {
      const combatant = game.combats.contents[0].combatants.find((each) => each.name === wanted);
      await (fields ? combatant.update(fields) : combatant.delete());
    },
    [name, change],
  );

test("undo and the GM's rulings put back pips, position and whose go it is, and the log says so", async ({ table }) => {
  const { gm, roman } = await example(table);
  await skipToNextBound(gm);
  await pick(roman, "Cavalry");
  const start = await tokenOf(gm, "Cavalry");

  await test.step("a double click buys nothing, and a player takes back a move", async () => {
    await likely(roman, "move").dblclick({ delay: 150 });
    await button(bar(roman), "move the bases by hand").dblclick({ delay: 150 });
    await expect(lastAttempt(roman)).toContainText("free, 100%");
    await changeTokens(roman, "Cavalry", { y: 420, rotation: 90 });
    await expect(await unitState(roman)).toContainText("Engaged");
    await expect(undo(roman)).toHaveAccessibleName("Undo “Move” by Cavalry");
    await undo(roman).click();
    await expect.poll(() => tokenOf(gm, "Cavalry")).toEqual(start);
    await expect(await unitState(roman)).toContainText("Free");
    await expect(cards(roman, "attempts").locator("li")).toHaveText([/Cavalry: Move\s+Void/]);
  });

  await test.step("the GM takes back a roll, and chat says so", async () => {
    await play(roman, "act", "Cavalry", { action: "move" });
    await attempt(gm, roman, "wheel", 93);
    await caughtUp(table, [gm], ["orders"]);
    await undo(gm).click();
    await expect(pips(roman, "Wing")).toHaveText("6 pips");
    await expect(roman.locator("#chat")).toContainText("took back a step that had been seen");
  });

  await test.step("the GM sets a command's pips", async () => {
    await (await drawer(gm, "umpire")).getByLabel("Pips of Wing").fill("1");
    await gm.keyboard.press("Enter");
    await expect(pips(roman, "Wing")).toHaveText("1 pip");
    await expect(cards(roman, "attempts")).toContainText("The GM sets the pips of Wing to 1");
  });

  await test.step("the GM takes back the end of a bound", async () => {
    await skipToNextBound(gm);
    await expectBound(roman, 1, "Gauls");
    expect(await call(gm, "orders.undo")).toBe(true);
    await expectBound(roman, 1, "Romans");
    await expect(roman.locator("#chat .dominoes-void")).toContainText("Round 1: Gauls");
    await expect.poll(() => gm.evaluate(() => game.combat.combatant.name)).toBe("Cavalry");
  });

  await test.step("only a free order's own side hears that it was taken back", async () => {
    for (const unit of ["Slingers", "Archers"]) {
      await play(gm, "order", unit, { text: "Wait", actions: ["halt"] });
      await expect(undo(gm)).toHaveAccessibleName(new RegExp(`Undo .+'s orders for ${unit}`));
      expect(await call(gm, "orders.undo")).toBe(true);
    }
    await expect(notices(roman)).toContainText("orders for Archers");
    expect(await notices(roman).textContent()).not.toContain("Slingers");
  });

  await test.step("the chat log is cleared in mid-bound, and the next attempt has a card", async () => {
    await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
    await expect(cards(roman, "attempts")).toHaveCount(0);
    await play(roman, "act", "Archers", { action: "shoot" });
    await expect(cards(roman, "attempts")).toContainText("Archers: Shoot");
  });
});

test("a battle goes on when combatants are hidden, removed or added, and core's buttons are pressed", async ({
  table,
}) => {
  const { gm, roman } = await example(table, { map: true });
  await skipToNextBound(gm);

  await test.step("a unit behind a wall has no badge, and is not named by the badge of the unit it engages", async () => {
    await changeTokens(gm, "Slingers", { y: 550 });
    await expect.poll(async () => (await drawn(roman)).badges).toContain("Scorpions, Engaged, by Slingers");
    await changeTokens(gm, "Scorpions", { "sight.enabled": true, "sight.range": 50 });
    await gm.evaluate(async () => {
      await game.combat.scene.createEmbeddedDocuments("Wall", [{ c: [0, 650, 1200, 650] }]);
      await game.combat.scene.update({ tokenVision: true });
    });
    await expect.poll(async () => (await drawn(roman)).badges).toContain("Scorpions, Engaged, by Unseen enemy");
    expect((await drawn(roman)).badges.join()).not.toContain("Slingers");
    await gm.evaluate(() => game.combat.scene.update({ tokenVision: false }));
  });

  await test.step("a hidden token engages, but no badge, radius, arrow, row or card gives it away", async () => {
    await pick(roman, "Cavalry");
    await write(roman, "Ride them down", ["Charge"]);
    await form(roman).locator("[name=target]").selectOption({ label: "Horse" });
    await give(roman);
    await expect.poll(async () => (await drawn(roman)).arrows).toBe(1);
    await changeTokens(gm, "Horse", { hidden: true });
    await changeTokens(gm, "Horse", { y: 500 });
    await expect(await unitState(roman)).toContainText("Inside the Combat Radius of Unseen enemy");
    await expect.poll(() => drawn(roman)).toMatchObject({ arrows: 0, radii: 0, badges: { length: 8 } });
    await skipToNextBound(gm);
    await rolling(gm, 5, () => play(gm, "act", "Horse", { action: "shoot" }));
    await expect(cards(gm, "attempts")).toContainText("Horse");
    await expect(cards(roman, "attempts")).toContainText("Unseen enemy: Shoot");
    // The tracker is redrawn only at the next pause in play.
    await expect(roman.locator(".dominoes-tracked").first()).toContainText("Round 1: Gauls");
    await drawer(roman, "armies");
    const ours = await roman.locator(".dominoes-orders, .dominoes-tracked, .dominoes-announcer").allTextContents();
    expect(ours.join()).not.toMatch(/Horse|Riders/);
  });

  await test.step("unlinked tokens share one actor: marking one unit changes only that one", async () => {
    await pick(gm, "Legion");
    await expect(await unitState(gm)).toContainText("Inside the Combat Radius of Slingers");
    await umpire(gm, "Rule free");
    await expect.poll(async () => (await drawn(roman)).badges.filter((text) => text.includes("GM's"))).toHaveLength(1);
  });

  await test.step("the acting unit is deleted and defeated in mid-bound: its radius goes, and it stays unnamed", async () => {
    await onCombatant(gm, "Horse 1", null);
    await onCombatant(gm, "Horse 2", { defeated: true });
    await expect(await unitState(roman)).toContainText("Free");
    await expect(await chip(gm, "Horse")).toContainText("Out of the battle");
    await play(gm, "act", "Nobles", { action: "move" });
    await expect(cards(roman, "attempts")).toContainText(/Unseen enemy: Shoot[^]*Nobles: Move/);
  });

  await test.step("a combatant joins after the start: it gets its owner's side and has yet to act", async () => {
    await gm.evaluate(async () => {
      const { token } = game.combat.combatants.find(({ name }) => name === "Nobles");
      const data = { name: "Druids", x: 100, y: 50, actorId: token.actorId };
      const [late] = await token.parent.createEmbeddedDocuments("Token", [data]);
      await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: late.id, sceneId: token.parent.id }]);
    });
    await expect(notices(roman)).toContainText("New to the battle: Druids.");
    await expect((await drawer(roman, "armies")).getByRole("region", { name: "Gauls" })).toContainText("Druids");
    await play(gm, "act", "Druids", { action: "move" });
    await expect(cards(roman, "attempts")).toContainText(/Druids: Move\s+Success\s+free, 100%/);
    await changeTokens(gm, "Druids", { name: "Druids of Mona" });
    await expect(await chip(roman, "Druids of Mona")).toBeVisible();
  });

  await test.step("a popped-out tracker shows the bound, and its banner opens the bar", async () => {
    await button(bar(gm), "Hide the bar").click();
    await gm.evaluate(() => void ui.combat.renderPopout());
    await button(gm.locator(".sidebar-popout"), /Round 1: Gauls/).click();
    await expectBound(gm, 1, "Gauls");
    await gm.evaluate(() => void ui.combat.popout.close());
  });

  await test.step("core's next button ends the bound, previous undoes, and roll-all says why not", async () => {
    const tracker = await openTab(gm, "combat");
    await expect(tracker.locator(".combatant.active"), "the tracker has caught up").toContainText("Druids");
    await tracker.getByLabel("Next Turn").click();
    await expectBound(roman, 2, "Romans");
    await expect.poll(() => gm.evaluate(() => game.combat.round)).toBe(2);
    await trackerAgrees(table, gm, orders);
    await tracker.getByLabel("Previous Turn").click();
    await expectBound(roman, 1, "Gauls");
    await expect.poll(() => gm.evaluate(() => game.combat.round)).toBe(1);
    await gm.evaluate(() => game.combat.resetAll());
    await expect(notices(gm)).toContainText("no initiative to roll or reset");
  });

  await test.step("a token is hidden and deleted at once, and no card names it, even when the encounter ends", async () => {
    await pick(gm, "Slingers");
    await button(await drawer(gm, "unit"), "Facing test").click();
    await expect(cards(roman, "attempts").last()).toContainText("Slingers: Facing test");
    await gm.evaluate(() => {
      const { token } = game.combat.combatants.find(({ name }) => name === "Slingers");
      return Promise.all([token.update({ hidden: true }), token.delete()]);
    });
    await expect(notices(gm)).toContainText("Out of the battle: Slingers.");
    await expect(await chip(roman, "Slingers")).toHaveCount(0);
    await play(gm, "act", "Warband", { action: "halt" });
    await expect(cards(roman, "attempts").last()).toContainText(/Unseen enemy: Facing test[^]*Warband/);
    await settledBattle(table, gm);
    await gm.evaluate(() => game.combat.delete());
    await expect(cards(roman, "end")).toContainText(/Ride them down\s+\(Charge → Unseen enemy\)/);
  });
});

test("with two battles at once, a change of GM, no GM, and the module off, nothing is lost @long", async ({
  table,
}) => {
  const { gm, roman } = await example(table);
  await skipToNextBound(gm);
  const gm2 = await table.join("gm2", NO_MAP);
  const gmsBrowser = { ...NO_MAP, settings: asStorage(await keysIn(gm)) };

  await test.step("two combats run at once, one with no scene, and the GM is on the other's scene: each has its own game", async () => {
    await gm.evaluate(() => game.combat.update({ scene: null }));
    await loadExample(gm);
    await (await drawer(roman, "armies")).getByLabel("Battle").selectOption({ index: 0 });
    await pick(roman, "Legion");
    await take(roman, "move");
    await expect(lastAttempt(roman)).toContainText("Success");
    await expect(prompt(gm)).toContainText("The armies deploy");
  });

  await test.step("a token of the one battle is not taken into the other, and the GM is told", async () => {
    await gm.evaluate(async () => {
      const [first, second] = game.combats.contents;
      const { tokenId, sceneId } = first.combatants.find(({ name }) => name === "Veterans");
      await second.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId }]);
    });
    await expect(notices(gm)).toContainText("Veterans cannot join the battle while playing in another game.");
    await expect(await chip(gm, "Veterans")).toHaveCount(1);
  });

  await test.step("two GMs, and the acting one leaves: the other takes over, and the bound keeps one card", async () => {
    await gm.close();
    await take(roman, "move");
    await expect(pips(roman, "Center")).toHaveText("5 pips");
    await expect(cards(roman, "attempts").locator("li")).toHaveCount(2);
    await expect(cards(roman, "attempts")).toHaveCount(1);
  });

  await test.step("no GM is online: the player is told at once, and keeps the pip and the written order", async () => {
    await gm2.close();
    await roman.waitForFunction(() => !game.users.activeGM);
    await take(roman, "move");
    await expect(notices(roman)).toContainText("No GM is connected");
    await expect(pips(roman, "Center")).toHaveText("5 pips");
    await write(roman, "Hold on", ["Halt"]);
    await button(form(roman), "Give orders").click();
    await table.join("gm", gmsBrowser);
    await give(roman);
    await expect(bar(roman)).toContainText("Hold on");
  });

  await test.step("the module is turned off: the cards of a bound that is over can be read", async () => {
    await take(roman, "halt");
    await expect(cards(roman, "attempts").locator("li")).toHaveCount(3);
    await button(bar(roman), "End bound").click();
    await expect.poll(() => cardsWith(table, "Halt")).toHaveLength(1);
    table.setModuleActive(false);
    await table.reload(roman);
    await expect(roman.locator("#chat")).toContainText(
      /Center\s+6-6\s+Pips: 6[^]*Legion: Move\s+Success\s+1 pip, 100%[^]*Legion: Halt/,
    );
  });
});

test("a bound that begins while a general's bar is still loading shows on it", async ({ table }) => {
  const [gm, roman] = await Promise.all(["gm", "player1"].map((seat) => table.join(seat, { noCanvas: true })));
  let asked;
  const loading = new Promise((resolve) => {
    asked = resolve;
  });
  await roman.route("**/templates/orders/bar/actions.hbs", (route) => asked(route));
  await loadExample(gm);
  const template = await loading;
  await skipToNextBound(gm);
  await expect(notices(roman)).toContainText("It is your bound.");
  await template.continue();
  await expectBound(roman, 1, "Romans");
});

test("the order form says what is missing, and a GM who plays the enemy umpires without seeing the orders", async ({
  table,
}) => {
  const { gm, roman } = await example(table);
  const status = form(roman).getByRole("status");

  await test.step("the GM takes the Gauls' seat", async () => {
    await umpire(gm, "Armies and chart");
    const setup = gm.locator("#dominoes-orders-setup");
    await setup
      .getByRole("checkbox", { name: await gm.evaluate(() => game.user.name), exact: true })
      .last()
      .check();
    await button(setup, "Apply").click();
    await expect(setup).toHaveCount(0);
  });

  await test.step("a follow-up needs its condition, and the same order must suit every unit ticked", async () => {
    await pick(roman, "Legion");
    await write(roman, "Lock shields", ["Testudo"]);
    await form(roman).getByText("Condition and follow-up").click();
    await form(roman).locator("[name=then-actions][value=charge]").check();
    await expect(status).toHaveText("Say under what condition the follow-up applies.");
    await expect(button(form(roman), "Give orders")).toBeDisabled();
    await form(roman).getByRole("checkbox", { name: "Scorpions" }).check();
    await form(roman).locator("[name=condition]").pressSequentially("they ");
    await skipToNextBound(gm);
    await expectBound(roman, 1, "Romans");
    await roman.keyboard.type("waver");
    await expect(status).toHaveText("Scorpions: The action “Testudo” is not open to this unit.");
    await form(roman).getByRole("checkbox", { name: "Scorpions" }).uncheck();
    await give(roman);
  });

  await test.step("the GM learns that an order was written, judges a claim and reverses a result", async () => {
    await expect(undo(gm)).toHaveAccessibleName(/Undo the orders that .+ wrote/);
    await pick(gm, "Legion");
    await drawer(gm, "unit");
    expect(await gm.content()).not.toMatch(/Lock shields|they waver/);
    await button(await drawer(roman, "orders"), "The condition is met").click();
    await expect(bar(gm)).toContainText("Legion: is the condition met? “they waver”");
    await button(bar(gm), "Confirm").click();
    await expect(bar(roman).locator(".dominoes-order")).toHaveText("(Charge)");
    await take(roman, "charge");
    await umpire(gm, "Reverse its result");
    await expect(lastAttempt(roman)).toContainText("Failure");
  });

  await test.step("the finished battle offers a rematch, which starts with no orders", async () => {
    await umpire(gm, "Nobody");
    await gm.getByRole("button", { name: "Yes" }).click();
    await button(bar(gm), "New set-up").click();
    await button(gm.locator("#dominoes-orders-setup"), "Start the battle").click();
    await expect(prompt(roman)).toContainText("The armies deploy");
    await pick(roman, "Legion");
    await expect(bar(roman)).toContainText("Legion, free: no orders");
  });
});
