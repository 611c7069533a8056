import type { Page } from "@playwright/test";
import { boneyard } from "../../src/rules/synergy/state.ts";
import { upright } from "../../src/rules/tiles/tile.ts";
import { headOf } from "../stored.ts";
import { expect, type JoinOptions, type Table, tableOf } from "../table.ts";

export const tray = (page: Page) => page.locator("#dominoes-tray");
export const button = (page: Page, name: string | RegExp) => tray(page).getByRole("button", { name, exact: true });
export const undo = (page: Page) => button(page, /^Undo/);
export const bones = (page: Page) => tray(page).locator("[data-bone]");
export const bone = (page: Page, tile: string) => tray(page).locator(`[data-bone][aria-label^="${tile},"]`);
export const litEnds = (page: Page) => tray(page).locator(".dominoes-lit");
export const held = (page: Page) => tray(page).locator(".dominoes-held button");
export const count = (page: Page, what: string) => tray(page).locator(`[data-count="${what}"]`);
export const seat = (page: Page, name: string) => tray(page).getByRole("group", { name, exact: true });
export const cards = (page: Page) => page.locator("#sidebar #chat .chat-message");
export const notices = (page: Page) => page.locator("#notifications");

/** A GM and two players, none with a map. */
export function seatAll(table: Table, options: JoinOptions = {}) {
  return Promise.all(
    (["gm", "player1", "player2"] as const).map((each) => table.join(each, { noCanvas: true, ...options })),
  );
}

/** A GM and one player, neither with a map. */
export function seatTwo(table: Table) {
  return Promise.all((["gm", "player1"] as const).map((each) => table.join(each, { noCanvas: true })));
}

export async function start(gm: Page, options = {}) {
  expect(await gm.evaluate((chosen) => game.modules.get("dominoes").api.synergy.start(chosen), options)).toBe(true);
}

/** Loads the GM's random source, so that the next draws give these tiles, lying as written. */
export async function stack(gm: Page, ...tiles: string[]) {
  // The server's copy, since a player may show a draw before the GM's own tab does.
  const left = boneyard(headOf(tableOf(gm), "synergy").state);
  const numbers = tiles.flatMap((tile) => {
    const [at, size] = [left.indexOf(upright(tile)), left.length];
    expect(at, `${tile} is in the boneyard`).toBeGreaterThanOrEqual(0);
    left.splice(at, 1);
    return [(at + 0.5) / size, tile === upright(tile) ? 0 : 0.9];
  });
  await gm.evaluate((queue) => {
    CONFIG.Dice.randomUniform = () => queue.shift() ?? Math.random();
  }, numbers);
}

export async function draw(gm: Page, player: Page, tile: string) {
  await stack(gm, tile);
  await button(player, "Draw").click();
  await expect(held(player)).toHaveAttribute("data-tile", tile);
}

/** Draws a tile and plays it on `host`, or with none as the first tile or loose. */
export async function roll(gm: Page, player: Page, tile: string, host?: string) {
  await draw(gm, player, tile);
  await (
    host
      ? button(player, new RegExp(`^Join the \\d+ to ${host}:`)).first()
      : tray(player).locator('footer [data-action="loose"]')
  ).click();
  await expect(held(player)).toHaveCount(0);
}

/** It is offered when a GM first saves tile events or levels of the stakes. */
export async function declineRecoveryFile(gm: Page) {
  await gm.locator("dialog", { hasText: "recovery file" }).getByRole("button", { name: "No" }).click();
}

export async function say(page: Page, text: string) {
  await page.locator("#chat-message").fill(text);
  await page.keyboard.press("Enter");
}

/** The tiles of each of the game's card stacks, by the stack's name. */
export function stacks(page: Page) {
  return page.evaluate(() =>
    Object.fromEntries(
      game.cards.contents.map((stack) => [
        stack.name,
        stack.availableCards.map((card) => card.flags.dominoes.tile).sort(),
      ]),
    ),
  );
}
