import { expect, test, USERS } from "../table.ts";
import { PROBE } from "./probe.ts";

test.use(PROBE);

test("writes, sockets and combats behave as Foundry's do", async ({ table }) => {
  table.expectProblem(/lacks permission/);
  const gm = await table.join("gm", { noCanvas: true });
  const twin = await table.join("gm", { noCanvas: true, beside: gm });
  const player = await table.join("player1", { noCanvas: true });
  await gm.evaluate(async () => {
    const combatants = ["A", "B", "C"].map((name, i) => ({ name, initiative: 9 - i }));
    await Combat.create({ active: true, combatants });
    await Cards.create({ name: "Deck", type: "deck", cards: [{ _id: "card000000000001", name: "Secret" }] });
    await ChatMessage.create({ content: "Psst", whisper: [game.user.id] });
  });
  await player.waitForFunction(() => game.messages.size === 1);

  await test.step("a player may not write combat flags, world settings, stacks or others' tokens", async () => {
    const token = (name) =>
      player.evaluate((n) => refusal(() => game.scenes.active.tokens.getName(n).update({ x: 0 })), name);
    const refusals = await player.evaluate(() =>
      Promise.all([
        refusal(() => game.combat.setFlag("probe", "mine", 1)),
        refusal(() => game.settings.set("probe", "shared", 1)),
        refusal(() => Cards.create({ name: "Mine", type: "hand" })),
      ]),
    );
    expect([...refusals, await token("C")]).toEqual(Array(4).fill(expect.stringContaining("lacks permission")));
    expect(await token("A")).toBe("allowed");
  });

  await test.step("whispers and the GM's decks reach every browser", async () => {
    const seen = await player.evaluate(() => {
      const [[message], [deck]] = [game.messages, game.cards];
      return [message.visible, message.content, deck.visible, deck.cards.contents[0]._source.name];
    });
    expect(seen).toEqual([false, "Psst", false, "Secret"]);
  });

  await test.step("flags merge, dotted keys explode, and an unchanged write is dropped", async () => {
    const result = await gm.evaluate(async () => {
      await game.combat.setFlag("probe", "state", { old: 1, list: [1, 2] });
      await game.combat.setFlag("probe", "state", { "Scene.abc": 2, list: [3] });
      return [game.combat.getFlag("probe", "state"), await game.combat.setFlag("probe", "state", {})];
    });
    expect(result).toEqual([{ old: 1, list: [3], Scene: { abc: 2 } }, undefined]);
  });

  await test.step("a write takes a trip to the server, and an async hook cannot veto it", async () => {
    const names = await gm.evaluate(async () => {
      const [actor] = game.actors;
      Hooks.once("preUpdateActor", async () => false);
      const written = actor.update({ name: "Veteran" });
      const during = actor.name;
      await written;
      Hooks.once("preUpdateActor", () => false);
      await actor.update({ name: "Vetoed" });
      return [during, actor.name];
    });
    expect(names).toEqual(["Soldier", "Veteran"]);
  });

  await test.step("the socket has no echo, the server names the sender, and one GM can be here twice", async () => {
    await player.evaluate((user) => game.socket.emit("module.probe", { user, set: new Set([1]) }), USERS.gm);
    const first = [{ user: USERS.gm, set: {} }, USERS.player1];
    for (const tab of [gm, twin]) {
      await expect.poll(() => tab.evaluate(() => probe.heard)).toEqual([first]);
      expect(await tab.evaluate(() => game.user.isActiveGM)).toBe(true);
    }
    await gm.evaluate(() => game.socket.emit("module.probe", "reply"));
    await expect.poll(() => player.evaluate(() => probe.heard)).toEqual([["reply", USERS.gm]]);
  });

  await test.step("only the tab that steps a combat hears its start, turn and pre- hooks", async () => {
    await player.evaluate(() => {
      probe.hooks.length = 0;
    });
    await gm.evaluate(async () => {
      probe.hooks.length = 0;
      await game.combat.startCombat();
    });
    expect(await gm.evaluate(() => probe.hooks)).toEqual(["combatStart", "preUpdateCombat", "updateCombat"]);
    await expect.poll(() => player.evaluate(() => probe.hooks)).toEqual(["updateCombat"]);
  });

  await test.step("a jump runs the turns that it skips, and turn is an index that a re-sort moves", async () => {
    await gm.evaluate(() => void game.combat.update({ turn: 2 }));
    await expect
      .poll(() =>
        gm.evaluate(() =>
          turnEvents.filter(({ event }) => event === "startTurn").map(({ name, skipped }) => [name, skipped]),
        ),
      )
      .toEqual([
        ["A", false],
        ["B", true],
        ["C", false],
      ]);
    const after = await gm.evaluate(async () => {
      await game.combat.setInitiative(game.combat.combatant.id, 20);
      return [game.combat.turn, game.combat.combatant.name];
    });
    expect(after).toEqual([0, "C"]);
  });

  await test.step("cards get new ids, stay in their deck when drawn, and tell the chat", async () => {
    const result = await gm.evaluate(async () => {
      const [deck] = game.cards;
      const hand = await Cards.create({ name: "Hand", type: "hand" });
      await hand.draw(deck);
      const [card] = deck.cards;
      return [
        card.id === "card000000000001",
        card.drawn,
        hand.cards.size,
        game.messages.size,
        await refusal(() => hand.draw(deck)),
      ];
    });
    expect(result).toEqual([false, true, 1, 2, expect.stringContaining("not 1 available")]);
  });

  await test.step("a deleted stack tells the chat, whatever the option says", async () => {
    await gm.evaluate(async () => void (await game.cards.getName("Hand").delete({ chatNotification: false })));
    expect(table.world.ChatMessage).toHaveLength(3);
  });

  await test.step("an encounter out of view cannot be updated with a render, and goes with its scene", async () => {
    table.expectProblem(/search for 'turn' in undefined/);
    await gm.evaluate(async () => {
      const combat = await Combat.create({ scene: game.scenes.getName("Plain").id });
      await combat.update({ sort: 1 }, { render: false });
      await combat.update({ sort: 2 });
      await combat.scene.delete();
    });
    await expect.poll(() => table.world.Combat).toHaveLength(1);
    await expect
      .poll(() => table.problems.filter((problem) => problem.includes("'turn'")), "one a tab")
      .toHaveLength(3);
  });

  await test.step("only a folder's own hook can keep its contents", async () => {
    const sizes = await gm.evaluate(async () => {
      const folder = await Folder.create({ name: "Notes", type: "JournalEntry" });
      await JournalEntry.create({ name: "Note", folder: folder.id });
      const remove = () => folder.delete({ deleteContents: true }).then(() => game.journal.size);
      Hooks.once("preDeleteFolder", () => false);
      Hooks.on("preDeleteJournalEntry", () => false);
      return [await remove(), await remove()];
    });
    expect(sizes).toEqual([1, 0]);
  });

  await test.step("there may be no GM", async () => {
    await Promise.all([gm.close(), twin.close()]);
    await expect.poll(() => player.evaluate(() => game.users.activeGM)).toBeNull();
  });
});
