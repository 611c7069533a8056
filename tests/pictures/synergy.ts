import type { Page } from "@playwright/test";
import { seedDice } from "../faults/games.ts";
import { bone, cards, draw, roll, start, tray } from "../synergy/evening.ts";
import { expect, openTab, type Table } from "../table.ts";
import { shotOf, sit, type Picture } from "./picture.ts";

/** Each tile, and the one that it joins. */
const CHAIN = [["6-3"], ["3-2", "6-3"], ["6-6", "6-3"], ["2-5", "3-2"], ["6-1", "6-6"], ["5-4", "2-5"]];

/** Two players lay so many tiles of the chain by turns. */
async function laid(table: Table, count = CHAIN.length): Promise<{ gm: Page; players: Page[] }> {
  const gm = await sit(table, "gm", { noCanvas: true });
  const players = [await sit(table, "player1", { noCanvas: true }), await sit(table, "player2", { noCanvas: true })];
  await start(gm);
  for (const [index, [tile, host]] of CHAIN.slice(0, count).entries()) await roll(gm, players[index % 2], tile, host);
  return { gm, players };
}

export const SYNERGY_PICTURES: Record<string, Picture> = {
  "synergy-tray": {
    world: {},
    async stage(table) {
      const { gm, players } = await laid(table);
      const [page] = players;
      await tray(page).getByRole("textbox", { name: "Modifier" }).fill("2");
      await draw(gm, page, "4-1");
      await page.mouse.move(0, 0);
      return shotOf(tray(page));
    },
  },
  "synergy-card": {
    world: {},
    async stage(table) {
      const { gm } = await laid(table, 2);
      await gm.keyboard.press("Shift+Y");
      await expect(cards(gm).last()).toContainText("11");
      return shotOf(cards(gm).last());
    },
  },
  "synergy-shatter": {
    world: {},
    async stage(table) {
      const { gm } = await laid(table);
      await bone(gm, "3-2").hover();
      await expect(tray(gm).locator(".dominoes-hint")).toContainText("rolls 5");
      return shotOf(tray(gm));
    },
  },
  "synergy-compact": {
    world: { Scene: [{ name: "Cave", active: true, tokenVision: false }] },
    async stage(table) {
      const gm = await sit(table, "gm", { noCanvas: true });
      const page = await sit(table, "player1");
      await seedDice(gm, 1234);
      await start(gm, { hands: "dealt" });
      await tray(gm).getByRole("button", { name: "Deal new hands" }).click();
      await tray(gm).getByRole("button", { name: "Draw", exact: true }).click();
      await tray(gm).locator('footer [data-action="loose"]').click();
      await expect(tray(page).getByRole("group", { name: "Open ends" })).toContainText("+");
      return shotOf(tray(page));
    },
  },
  "synergy-rules": {
    world: {},
    async stage(table) {
      const page = await sit(table, "gm", { noCanvas: true });
      await (await openTab(page, "combat")).getByRole("button", { name: "Synergy" }).click();
      const window = page.locator("#dominoes-synergy-rules");
      await expect(window).toContainText("simulated rolls");
      await expect(window).not.toContainText("Simulating", { timeout: 60_000 });
      await page.mouse.move(0, 0);
      return shotOf(window);
    },
  },
};
