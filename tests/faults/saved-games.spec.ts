import { FORMAT } from "../../src/referee/stored.ts";
import { replay } from "../../src/rules/records/replay.ts";
import { expectAccessible } from "../axe.ts";
import { encounterOf, entriesOf, entryOf, headOf, storedOf } from "../stored.ts";
import { expect, openTab, test } from "../table.ts";
import {
  call,
  confirm,
  downloaded,
  GAMES,
  NO_MAP,
  notice,
  openSavedGames,
  playOn,
  playToReveal,
  sitDown,
} from "./games.ts";

const WINDOW = "#dominoes-saved-games";
const closeGames = (page) =>
  page.evaluate(() =>
    Promise.all(
      [...foundry.applications.instances.values()].map((app) => app.id.startsWith("dominoes-") && app.close()),
    ).then(() => undefined),
  );

function edit(page, { _id }, changes) {
  return page.evaluate(
    async ([id, data]) => void (await game.journal.get(id).update(data, { render: false })),
    [_id, changes],
  );
}

test("damaged state and state from a newer version are never overwritten, and the GM can export them", async ({
  table,
}) => {
  const [gm, ...players] = await sitDown(table);
  const hosts = GAMES.map((name) => entryOf(table, name));
  const at = "flags.dominoes.table";
  const good = storedOf(table, "orders").log;
  const lastKey = headOf(table, "orders").last;
  const lastEntry = good[lastKey];
  await edit(gm, hosts[0], { [`${at}.books.${storedOf(table, "skirmish").claim}.head`]: '{"state": <b>' });
  await edit(gm, hosts[1], { [`${at}.format`]: FORMAT + 1 });
  await edit(gm, hosts[2], { [`${at}.log.${lastKey}`]: "{}" });
  await expect(notice(gm, "has been left as it is")).toHaveCount(3);

  await table.reload(gm);
  const stored = structuredClone(GAMES.map((name) => storedOf(table, name)));
  await expect(notice(gm, "saved state is damaged")).toHaveCount(2);
  await expect(notice(gm, `newer version of Dominoes (format ${FORMAT + 1})`)).toHaveCount(1);
  await expect(notice(players[0], "left as it is")).toHaveCount(0);
  expect(await call(gm, "synergy.start")).toBe(false);
  expect(await call(players[0], "skirmish.next")).toBe(false);
  await expect((await openTab(gm, "combat")).locator(".dominoes-warning")).toContainText("damaged");
  await gm.evaluate(() => ui.notifications.clear());

  const window = await openSavedGames(gm);
  await expectAccessible(gm, WINDOW);
  await expect(window.getByRole("button", { name: "Remove all Dominoes data" })).toBeDisabled();
  const files = [];
  for (const button of await window.getByRole("button", { name: "Export as it is" }).all()) {
    files.push(JSON.parse(await downloaded(gm, () => button.click())));
  }
  expect(files).toEqual(stored);
  expect(GAMES.map((name) => storedOf(table, name))).toEqual(stored);

  await test.step("a repaired game goes on, and a discarded one makes room for a new one", async () => {
    await edit(gm, hosts[2], { [`${at}.log.${lastKey}`]: lastEntry });
    await window.locator(".dominoes-warning", { hasText: "newer" }).getByRole("button", { name: "Discard" }).click();
    await confirm(gm);
    await expect.poll(() => entriesOf(table, "synergy")).toHaveLength(0);
    expect(await call(gm, "synergy.start")).toBe(true);
    await playOn(table, players, ["synergy", "orders"]);
  });
});

test("an encounter is deleted or a journal entry duplicated: each game is listed once, and its record replays @long", async ({
  table,
}) => {
  const [gm, ...players] = await sitDown(table);
  await playToReveal(table, players);
  await gm.evaluate(async (data) => void (await JournalEntry.implementation.create(data)), entryOf(table, "synergy"));
  await playOn(table, players);
  const { figures } = headOf(table, "skirmish").state;
  const { id } = storedOf(table, "skirmish");
  // A write may be on its way when its encounter goes.
  table.expectProblem(/Combat "\w+" does not exist/);
  for (const name of ["skirmish", "orders"]) {
    await gm.evaluate(async (each) => void (await game.combats.get(each).delete()), encounterOf(table, name)._id);
  }
  for (const name of ["skirmish", "orders"]) await expect.poll(() => storedOf(table, name).away).toBe(true);
  expect(table.world.Cards.filter(({ flags }) => flags.dominoes?.stack?.table === id)).toEqual([]);
  expect(headOf(table, "skirmish").state.figures).toEqual(figures);

  await table.reload(gm);
  await closeGames(gm);
  const window = await openSavedGames(gm);
  await expect(window.getByRole("rowheader")).toHaveCount(3);
  await expect(window.getByText("in play")).toHaveCount(1);
  await expectAccessible(gm, WINDOW);
  for (const name of GAMES) {
    const button = window
      .getByRole("row", { name: new RegExp(`^${name}`, "i") })
      .getByRole("button", { name: "Record" });
    const record = await downloaded(gm, () => button.click());
    expect(JSON.parse(record).steps.length).toBeGreaterThan(1);
    expect(replay(record), name).toHaveProperty("output");
  }
  await window
    .getByRole("row", { name: /^Skirmish/ })
    .getByRole("button", { name: "Report" })
    .click();
  await expect.poll(() => table.world.JournalEntry.at(-1).pages[0]?.text.content).toContain("dominoes-reveal");
});

test("the module is turned off: cards can be read, stacks open, and a GM action removes flags and statuses @long", async ({
  table,
}) => {
  const [gm, ...players] = await sitDown(table);
  await playToReveal(table, players);
  await playOn(table, players);
  // One figure of the example begins pinned.
  await call(gm, "loadExample", "skirmish");
  await expect.poll(() => JSON.stringify(table.world.Scene.at(-1))).toContain("dominoes-pinned");

  table.setModuleActive(false);
  const without = await table.join("gm2", NO_MAP);
  const chat = await openTab(without, "chat");
  await expect(chat.locator(".dominoes-reveal")).toContainText(/unhurt|pinned|killed/i);
  await expect(chat.locator(".dominoes-reveal .dominoes-tile").first()).toHaveText(/^\d-\d$/);
  await expect(chat).not.toContainText("DOMINOES.");
  await (await openTab(without, "cards")).getByText("Boneyard").first().click();
  await expect(
    without.locator(".application", { hasText: "Boneyard" }).last().locator("[data-card-id]").first(),
  ).toBeVisible();
  await without.close();

  await closeGames(gm);
  await gm.evaluate(async () => {
    const shapes = [{ type: "rectangle", x: 0, y: 0, width: 100, height: 100 }];
    const copse = { name: "Copse", shapes, flags: { dominoes: { area: { kind: "cover" } } } };
    await CONFIG.Region.documentClass.create(copse, { parent: game.scenes.contents[0] });
  });
  const window = await openSavedGames(gm);
  const kept = ({ ChatMessage, Scene, Combat }) => [...ChatMessage, ...Scene, ...Combat].map(({ _id }) => _id);
  const before = kept(table.world);
  await window.getByRole("button", { name: "Remove all Dominoes data" }).click();
  await confirm(gm);
  await expect(notice(gm, "can now be turned off")).toBeVisible();
  const { Setting, ...documents } = table.world;
  expect(JSON.stringify(documents).match(/.{0,80}("dominoes":|"dominoes-pinned").{0,40}/g)).toBeNull();
  expect(kept(table.world)).toEqual(expect.arrayContaining(before));
  await expect(window).toContainText("No readable games");
  await expect(players[0].locator(".application.dominoes")).toHaveCount(0);
});
