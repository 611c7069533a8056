import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "../axe.ts";
import { call, confirm, downloaded, NO_MAP, notice, openSavedGames } from "../faults/games.ts";
import { bar, button, drawer, play, umpire } from "../orders/battle.ts";
import { SMALL_BATTLE } from "../orders/small-battle.ts";
import { expect, test, USERS } from "../table.ts";

/** A browser asks the others for six seconds before it gives up. */
const AFTER_ASKING = { timeout: 15_000 };
const HOLD = { text: "Hold the meadow.", actions: ["halt"] };
const BATTLE = { ...SMALL_BATTLE, figures: SMALL_BATTLE.figures.map((unit) => ({ orders: HOLD, ...unit })) };
const STRANGER = { id: "stranger", scope: "a game of another world", part: "red", bytes: "" };

const locked = (page: Page) => bar(page).locator(".dominoes-locked");

const keptIn = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((name) => /^dominoes\.(key|drafts)\./.test(name)));

async function load(gm: Page, within: Locator, file: unknown) {
  const chooser = gm.waitForEvent("filechooser");
  await button(within, "Load a recovery file").click();
  const buffer = Buffer.from(JSON.stringify(file));
  await (await chooser).setFiles({ name: "keys.json", mimeType: "application/json", buffer });
}

test("a battle outlives a new device and a cleared browser", async ({ table }) => {
  const settings = { [`dominoes.key.${STRANGER.id}`]: STRANGER };
  const [gm, north] = await Promise.all([table.join("gm", { ...NO_MAP, settings }), table.join("player1", NO_MAP)]);
  await expect.poll(() => gm.evaluate((id) => game.users.get(id).active, USERS.player1)).toBe(true);
  await call(gm, "loadScenario", BATTLE);
  await expect(await drawer(north, "orders")).toContainText("Fall on the Levy.");

  await north.goto("about:blank");
  const newDevice = await table.join("player1", NO_MAP);
  await expect(await drawer(newDevice, "orders")).toContainText("Fall on the Levy.");
  await expect(locked(newDevice)).toHaveCount(0);
  await newDevice.goto("about:blank");

  const file = JSON.parse(await downloaded(gm, () => umpire(gm, "Save a recovery file")));
  expect(file.keys.map(({ part }) => part)).toEqual(expect.arrayContaining(["north", "south"]));
  expect(file.keys).not.toContainEqual(STRANGER);

  await gm.evaluate((kept) => {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith("dominoes.key.") && !name.endsWith(kept)) localStorage.removeItem(name);
    }
  }, STRANGER.id);
  await table.reload(gm);
  await expect(bar(gm)).toBeVisible();
  await expect(locked(gm)).toHaveCount(0);
  const row = (name: string) => locked(gm).getByRole("group", { name });
  await expect(row("North")).toContainText(/are locked.*Player 1 can supply it/, AFTER_ASKING);
  await expect(row("South")).toContainText("Only a recovery file");
  await expectAccessible(gm, "#dominoes-orders");

  await button(row("South"), "Start that side afresh").click();
  await confirm(gm);
  await expect(row("South")).not.toContainText("The secrets of South");

  await load(gm, locked(gm), { ...file, world: "Elsewhere", keys: [STRANGER] });
  await expect(notice(gm, "was saved in “Elsewhere”")).toBeVisible();
  await load(gm, locked(gm), file);
  await expect(locked(gm)).toHaveCount(0);
  await expect(gm.locator("#chat")).toContainText("The orders of South can no longer be read");
  await play(gm, "order", "Levy", { text: "Fall back.", actions: ["move"] });
  const record = JSON.stringify(await call(gm, "orders.record"));
  expect(record).toContain("Fall on the Levy.");
  expect(record, "starting afresh overwrote nothing").toContain(HOLD.text);

  await gm.evaluate(() => localStorage.setItem(`dominoes.drafts.${game.world.id}`, "[]"));
  await button(await openSavedGames(gm), "Remove all Dominoes data").click();
  await confirm(gm);
  await expect(notice(gm, "can now be turned off")).toBeVisible();
  expect(await keptIn(gm)).toEqual([`dominoes.key.${STRANGER.id}`]);
});
