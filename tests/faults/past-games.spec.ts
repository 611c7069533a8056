import type { Page } from "@playwright/test";
import { replay } from "../../src/rules/records/replay.ts";
import { button, drawer, umpire } from "../orders/battle.ts";
import { SMALL_BATTLE } from "../orders/small-battle.ts";
import { entryOf, headOf, storedOf } from "../stored.ts";
import { expect, ready, test, USERS, type Table } from "../table.ts";
import { call, downloaded, NO_MAP, notice, openSavedGames } from "./games.ts";

/** A game is put away without a key only after six seconds of asking. */
const AFTER_ASKING = { timeout: 20_000 };

async function endEncounter(table: Table, gm: Page) {
  await gm.evaluate(async () => void (await game.combats.contents[0].delete()));
  await expect.poll(() => storedOf(table, "orders").away, AFTER_ASKING).toBe(true);
}

test("a past game is read when it is needed, and its damage is told of then", async ({ table }) => {
  const gm = await table.join("gm", NO_MAP);
  await call(gm, "loadScenario", SMALL_BATTLE);
  await endEncounter(table, gm);
  await table.reload(gm);
  await gm.locator("#chat [data-dominoes-watch]").last().dispatchEvent("click");
  await expect(gm.locator("#dominoes-replay svg").first()).toBeVisible();

  await table.reload(gm);
  const window = await openSavedGames(gm);
  expect(replay(await downloaded(gm, () => button(window, "Record").click()))).toHaveProperty("output");

  const damage = { [`flags.dominoes.table.log.${headOf(table, "orders").last}`]: "{}" };
  const { _id } = entryOf(table, "orders");
  await gm.evaluate(async ([id, data]) => void (await game.journal.get(id).update(data)), [_id, damage]);
  await table.reload(gm);
  await expect(notice(gm, "saved state is damaged")).toHaveCount(0);
  await expect((await openSavedGames(gm)).getByRole("button", { name: "Export as it is" })).toBeVisible();
  await expect(notice(gm, "saved state is damaged")).toHaveCount(1);
});

test("a game that was put away sealed takes a key from a player, and from a file @long", async ({ table }) => {
  const [gm, north] = await Promise.all([table.join("gm", NO_MAP), table.join("player1", NO_MAP)]);
  await expect.poll(() => gm.evaluate((id) => game.users.get(id).active, USERS.player1)).toBe(true);
  await call(gm, "loadScenario", SMALL_BATTLE);
  await expect(await drawer(north, "orders")).toContainText("Fall on the Levy.");
  const file = await downloaded(gm, () => umpire(gm, "Save a recovery file"));
  const [gmAddress, northAddress] = [gm.url(), north.url()];
  await north.goto("about:blank");
  await gm.evaluate(() => {
    for (const name of Object.keys(localStorage)) if (name.startsWith("dominoes.key.")) localStorage.removeItem(name);
  });
  await table.reload(gm);
  await endEncounter(table, gm);
  const published = () => Object.values<string>(storedOf(table, "orders").published).map((key) => JSON.parse(key).part);
  expect(published()).toEqual([]);

  // The player's own offer goes unheard.
  await gm.goto("about:blank");
  await north.goto(northAddress);
  await ready(north);
  await gm.goto(gmAddress);
  await expect.poll(published, AFTER_ASKING).toContain("north");
  expect(published()).not.toContain("south");

  await table.reload(gm);
  const chooser = gm.waitForEvent("filechooser");
  await button(await openSavedGames(gm), "Load a recovery file").click();
  await (await chooser).setFiles({ name: "keys.json", mimeType: "application/json", buffer: Buffer.from(file) });
  await expect.poll(published, AFTER_ASKING).toContain("south");
});
