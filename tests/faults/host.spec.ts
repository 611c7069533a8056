import { derivedId } from "../../src/referee/ids.ts";
import { BONEYARD } from "../../src/referee/reconcile/stacks.ts";
import { orders } from "../../src/rules/orders/game.ts";
import { skirmish } from "../../src/rules/skirmish/game.ts";
import { synergy } from "../../src/rules/synergy/game.ts";
import { upright } from "../../src/rules/tiles/tile.ts";
import { encounterOf, entriesOf, headOf, storedOf } from "../stored.ts";
import { expect, openTab, test } from "../table.ts";
import {
  call,
  caughtUp,
  GAMES,
  move,
  notice,
  openSavedGames,
  playOn,
  playToReveal,
  sitDown,
  trackerAgrees,
  trackerOf,
} from "./games.ts";

test("the canvas is off, the GM views another scene, an encounter has no scene, and two run at once", async ({
  table,
}) => {
  const [gm, ...players] = await sitDown(table, ["skirmish", "orders", "skirmish", "synergy"]);
  const skirmishes = () => entriesOf(table, "skirmish");
  const seqs = () => skirmishes().map(({ flags }) => Object.keys(flags.dominoes.table.log).length);
  const [first, second] = skirmishes().map(({ flags }) => ({ id: flags.dominoes.table.combat }));
  await gm.evaluate(
    (ids) => Promise.all(ids.map((id) => game.combats.get(id).update({ scene: null }, { render: false }))),
    [first.id, encounterOf(table, "orders")._id],
  );

  const before = seqs();
  expect((await move(players, "skirmish", first)).done).toBe(true);
  expect(seqs()).toEqual([before[0] + 1, before[1]]);
  expect((await move(players, "skirmish", second)).done).toBe(true);
  expect(seqs()).toEqual([before[0] + 1, before[1] + 1]);
  await expect
    .poll(() => [first, second].map(({ id }) => table.world.Combat.find(({ _id }) => _id === id).round))
    .toEqual([1, 1]);
  await playOn(table, players, ["orders", "synergy"]);
});

test("core's next, previous, roll and reset buttons do the matching thing or say why not @both", async ({ table }) => {
  const [gm, ...players] = await sitDown(table, ["skirmish", "orders"]);
  let tracker = await trackerOf(table, gm, "skirmish");
  const press = (name) => tracker.getByRole("button", { name, exact: true }).dispatchEvent("click");
  const initiatives = () => table.world.Combat.map(({ combatants }) => combatants.map(({ initiative }) => initiative));
  const seq = (name) => headOf(table, name).seq;
  const pressed = async (button, rules) => {
    await caughtUp(table, [gm], [rules.name]);
    await trackerAgrees(table, gm, rules);
    const before = seq(rules.name);
    await press(button);
    await expect.poll(() => seq(rules.name)).toBe(before + 1);
  };
  await playOn(table, players, ["skirmish"]);
  expect(await trackerAgrees(table, gm, skirmish), "the shooter, and its target").toBe(2);

  await pressed("Next Turn", skirmish);
  expect(headOf(table, "skirmish").state.acting, "the target held its fire").toBeNull();
  await playOn(table, players, ["skirmish"]);
  expect(await trackerAgrees(table, gm, skirmish)).toBe(3);
  await pressed("Previous Turn", skirmish);
  expect(await trackerAgrees(table, gm, skirmish), "the second aim was taken back").toBe(2);

  const before = initiatives();
  await press("Encounter Options");
  await gm.getByText("Reset Initiative").click();
  await expect(notice(gm, "no initiative to roll or reset").first()).toBeAttached();
  await gm.evaluate(() => ui.combat.viewed.rollInitiative(ui.combat.viewed.combatants.map(({ id }) => id)));
  const rolling = await gm.evaluateHandle(() => {
    const combat = ui.combat.viewed;
    const rollAll = combat.rollAll.bind(combat);
    return { done: new Promise((resolve) => Object.assign(combat, { rollAll: () => resolve(rollAll()) })) };
  });
  await press("Roll All");
  await rolling.evaluate(async ({ done }) => {
    await done;
    // The server keeps a tab's writes in order, so once this one is answered no earlier one is on its way.
    await game.user.setFlag("world", "marker", true);
  });
  expect(initiatives()).toEqual(before);

  tracker = await trackerOf(table, gm, "orders");
  const { bound } = headOf(table, "orders").state;
  await expect.poll(() => encounterOf(table, "orders").round).toBe(1);
  for (const button of ["Next Turn", "Next Round"]) await pressed(button, orders);
  expect(headOf(table, "orders").state).toMatchObject({ bound: bound + 2, round: 2 });
  await expect.poll(() => encounterOf(table, "orders").round).toBe(2);
  await pressed("Previous Round", orders);
  await expect.poll(() => encounterOf(table, "orders").round).toBe(1);
});

test.describe(() => {
  test.use({ system: "fussy" });

  test("the system replaces the tracker's markup and the Combat class: our own bar plays", async ({ table }) => {
    const [gm, ...players] = await sitDown(table, ["orders", "skirmish"]);
    await expect((await openTab(gm, "combat")).locator(".combat-tracker")).toHaveCount(0);
    for (const [index, page] of [players[0], players[1], players[0]].entries()) {
      await call(page, "skirmish.open");
      const bar = page.locator("#dominoes-skirmish");
      await bar.locator("[data-drawer=figures]").click();
      await bar.locator("[data-action=select]").first().click();
      await bar.getByRole("button", { name: "Hold fire", exact: true }).click();
      await expect
        .poll(() => headOf(table, "skirmish").state.figures.filter(({ order }) => order))
        .toHaveLength(index + 1);
      await trackerAgrees(table, gm, skirmish);
    }
    await playOn(table, players, ["orders", "orders"]);
    await expect.poll(() => encounterOf(table, "orders").round).toBe(2);
  });
});

test("a game's deck, hand or pile is reset, deleted or imported again: every tile is in one place", async ({
  table,
}) => {
  const [gm, player] = await sitDown(table, ["skirmish", "synergy"], { players: 1 });
  await playToReveal(table, [gm]);
  await playOn(table, [gm], ["skirmish"]);
  const lying = () =>
    Object.fromEntries(
      table.world.Cards.filter(({ flags }) => flags.dominoes?.stack).map(({ _id, cards }) => [
        _id,
        cards.flatMap(({ drawn, flags }) => (drawn ? [] : flags.dominoes.tile)).sort(),
      ]),
    );
  for (const rules of [skirmish, synergy]) {
    const { boneyard, places } = rules.stacks(headOf(table, rules.name).state);
    for (const { key, tiles } of [{ key: BONEYARD, tiles: boneyard }, ...places]) {
      const id = derivedId(storedOf(table, rules.name).id, "stack", key);
      const tilesIn = (each) =>
        game.cards
          .get(each)
          ?.cards.contents.flatMap(({ drawn, flags }) => (drawn ? [] : flags.dominoes.tile))
          .sort();
      await expect.poll(() => gm.evaluate(tilesIn, id)).toEqual(tiles.map(upright).sort());
    }
  }
  const shown = headOf(table, "skirmish").state.figures.flatMap(({ tiles = [] }) => tiles).length;
  expect(table.world.Cards.find(({ flags }) => flags.dominoes?.stack?.key === "table").cards).toHaveLength(shown);
  const before = lying();

  await gm.evaluate(async () => {
    for (const stack of game.cards.filter(({ flags }) => flags.dominoes?.stack)) {
      await stack.recall();
      await stack.delete();
    }
  });
  await expect(notice(gm, "belongs to a running game").first()).toBeAttached();
  expect(lying()).toEqual(before);

  // Macros and imports can pass the hooks by.
  const mishaps = [
    (stack) => stack.delete({ noHook: true }),
    (stack) =>
      stack.deleteEmbeddedDocuments(
        "Card",
        stack.cards.map(({ id }) => id),
        { noHook: true },
      ),
    (stack) =>
      stack.update({ ...stack.toObject(), flags: {}, cards: [] }, { diff: false, recursive: false, noHook: true }),
  ];
  for (const mishap of mishaps) {
    for (const id of Object.keys(before)) {
      const written = table.writes.length;
      await (await gm.evaluateHandle((each) => game.cards.get(each), id)).evaluate(mishap).then(() => undefined);
      if (before[id].length) expect(table.writes.length).toBeGreaterThan(written);
      await expect.poll(lying).toEqual(before);
    }
  }
  await playOn(table, [player], ["synergy"]);
});

test.describe(() => {
  test.use({ prefix: "friday", plainHttp: true });

  test("the server has a route prefix and speaks plain HTTP: images, templates and commands work @long", async ({
    table,
  }) => {
    const [gm, ...players] = await sitDown(table);
    const watcher = await table.join("player1");
    expect(await watcher.evaluate(() => [isSecureContext, location.pathname])).toEqual([false, "/friday/game"]);
    await playOn(table, players);
    await caughtUp(table, [watcher]);
    for (const name of GAMES) {
      await call(watcher, `${name}.open`);
      await expect(watcher.locator(`#dominoes-${name === "synergy" ? "tray" : name}`)).toBeVisible();
    }
    await expect(watcher.locator(".dominoes-bar")).toHaveCount(1);
    const images = await watcher.evaluate(() =>
      Promise.all(
        [...document.querySelectorAll('img[src*="modules/dominoes"]')].map(({ src }) =>
          fetch(src).then(({ ok }) => ok),
        ),
      ),
    );
    expect(new Set(images)).toEqual(new Set([true]));
    // This window's code is fetched on first use.
    await expect((await openSavedGames(gm)).getByText("in play")).toHaveCount(3);
  });
});
