import { encounterOf, entriesOf, headOf } from "../stored.ts";
import { expect, openTab, test, USERS } from "../table.ts";
import { call, cardsWith, caughtUp, move, NO_MAP, notice, playOn, playToReveal, sitDown } from "./games.ts";

test("a running game is neither copied with its encounter nor deleted with its scene or folder", async ({ table }) => {
  const [gm, ...players] = await sitDown(table, ["skirmish", "synergy"]);
  const { _id, scene } = encounterOf(table, "skirmish");

  await test.step("a copy is an ordinary encounter, also after a reload", async () => {
    const copy = await gm.evaluate(
      async (id) => (await Combat.implementation.create(game.combats.get(id).toObject(), { render: false })).id,
      _id,
    );
    const copied = () => table.world.Combat.find((each) => each._id === copy);
    await table.reload(gm);
    const before = structuredClone(copied());
    await playOn(table, players, ["skirmish"]);
    expect(copied()).toEqual(before);
    await gm.evaluate((id) => game.combats.get(id).update({ round: 7 }, { render: false }).then(Boolean), copy);
    expect(copied().round).toBe(7);
    await gm.evaluate((id) => game.combats.get(id).delete().then(Boolean), copy);
    await playOn(table, players, ["skirmish"]);
    expect(entriesOf(table, "skirmish")).toHaveLength(1);
  });

  const counts = () => [table.world.Scene.length, table.world.JournalEntry.length, table.world.Folder.length];
  const before = counts();
  await gm.evaluate(async (id) => {
    const [evening] = game.journal.contents;
    await game.scenes.get(id).delete();
    await evening.delete();
    await evening.folder.delete({ deleteSubfolders: true, deleteContents: true });
  }, scene);
  await expect(notice(gm, "is being played on this scene")).toBeAttached();
  await expect(notice(gm, "still being played")).toHaveCount(2);
  expect(counts()).toEqual(before);

  await test.step("a pause holds the players, and not the GM", async () => {
    await gm.evaluate(() => game.togglePause(true, { broadcast: true }));
    await players[0].waitForFunction(() => game.paused);
    await caughtUp(table, players, ["skirmish", "synergy"]);
    for (const name of ["skirmish", "synergy"]) {
      const { page, done } = await move(players, name);
      expect(done, name).toBe(false);
      await expect(notice(page, "paused").first()).toBeAttached();
    }
    expect(await call(gm, "synergy.roll")).toBeTruthy();
    await gm.evaluate(() => game.togglePause(false, { broadcast: true }));
    await playOn(table, players, ["skirmish", "synergy"]);
  });

  await test.step("with no scene in view the cards tab opens the tray", async () => {
    await players[0].evaluate(() => foundry.applications.instances.get("dominoes-tray")?.close().then(Boolean));
    await (await openTab(players[0], "cards")).getByRole("button", { name: "Synergy" }).click();
    await expect(players[0].locator("#dominoes-tray")).toBeVisible();
  });
});

test("the tracker's buttons, an undo and a change of GM leave everyone knowing where they stand", async ({ table }) => {
  const [gm, ...players] = await sitDown(table, ["skirmish"]);
  const { _id } = encounterOf(table, "skirmish");
  const seq = () => headOf(table, "skirmish").seq;

  await test.step("a press counts while the referee's tab is still moving the tracker", async () => {
    await expect.poll(() => encounterOf(table, "skirmish").round).toBe(1);
    await gm.evaluate((id) => {
      const press = Hooks.on("combatTurn", () => {
        Hooks.off("combatTurn", press);
        void game.combats.get(id).nextTurn();
      });
    }, _id);
    const before = seq();
    await move(players, "skirmish");
    await expect.poll(seq).toBe(before + 2);
  });

  await test.step("a combatant's sheet can be saved", async () => {
    await expect.poll(() => encounterOf(table, "skirmish").turn).toBe(1);
    await gm.evaluate(async (id) => {
      const { combatant } = game.combats.get(id);
      await combatant.update({ img: "icons/svg/skull.svg", initiative: combatant.initiative });
    }, _id);
    expect(encounterOf(table, "skirmish").combatants.map(({ img }) => img)).toContain("icons/svg/skull.svg");
  });

  await caughtUp(table, players, ["skirmish"]);
  const { page } = await move(players, "skirmish");
  await caughtUp(table, [gm], ["skirmish"]);
  expect(await call(gm, "skirmish.undo")).toBe(true);
  await expect(notice(page, /took back .*aim/)).toBeVisible();

  await playToReveal(table, players);
  await call(gm, "skirmish.next");
  await expect.poll(() => cardsWith(table, "dominoes-reveal").length).toBe(1);
  const successor = await table.join("gm2", NO_MAP);
  await gm.close();
  await successor.evaluate((id) => game.users.get(id).update({ role: 1 }).then(Boolean), USERS.gm);
  await expect.poll(() => table.world.Setting.find(({ key }) => key === "dominoes.gms").value).toMatch(/:\d/);
  await table.reload(players[0]);
  await expect(players[0].locator("#chat .dominoes-reveal")).toHaveCount(1);
});

test("a set-up that is opened again and again is one window, and a popped-out page's buttons work", async ({
  table,
}) => {
  const gm = await table.join("gm", NO_MAP);
  await gm.evaluate(() => {
    const { orders } = game.modules.get("dominoes").api;
    orders.open();
    orders.open();
  });
  const setup = gm.locator("#dominoes-orders-setup");
  await expect(setup).toHaveCount(1);
  await call(gm, "orders.open");
  await setup.getByRole("button", { name: /Close/ }).click();
  await expect(setup).toHaveCount(0);

  await gm.evaluate(() => {
    const { body } = document.body.appendChild(document.createElement("iframe")).contentDocument;
    body.innerHTML = '<button data-dominoes-open="skirmish"></button>';
    Hooks.callAll("PopOut:loaded", ui.combat, body);
    body.querySelector("button").click();
  });
  await expect(gm.locator("#dominoes-skirmish-setup")).toBeVisible();
});
