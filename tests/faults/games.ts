import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { keysIn } from "../secrets/keys.ts";
import { encounterOf, entryOf, headOf, storedOf } from "../stored.ts";
import { expect, openTab, type Table } from "../table.ts";

export const GAMES = ["skirmish", "synergy", "orders"];
export const NO_MAP = { noCanvas: true };

/** Calls the module's API in a page: `call(page, "orders.next")`. */
export function call(page: Page, path: string, argument?: unknown) {
  return page.evaluate(
    ([names, given]) => names.reduce((at, name) => at[name], game.modules.get("dominoes").api)(given),
    [path.split("."), argument] as const,
  );
}

export const notice = (page: Page, text: string | RegExp) =>
  page.locator("#notifications .notification", { hasText: text });

export const cardsWith = (table: Table, text: string) =>
  table.world.ChatMessage.filter(({ content }) => content.includes(text));

/** A GM and some players, none with a map, at the examples of these games. The Orders battle is in its first bound. */
export async function sitDown(table: Table, games = GAMES, { players = 2 } = {}) {
  const seats = (["gm", "player1", "player2"] as const).slice(0, 1 + players);
  const pages = await Promise.all(seats.map((seat) => table.join(seat, NO_MAP)));
  for (const name of games) await call(pages[0], "loadExample", name);
  if (games.includes("orders")) expect(await call(pages[0], "orders.next")).toBe(true);
  await caughtUp(table, pages, games);
  // A GM who left now would take a side's only key along.
  if (games.includes("orders")) for (const page of pages) await expect.poll(() => keysIn(page)).not.toHaveLength(0);
  return pages;
}

/** Waits until these pages have every write that the server has. */
export async function caughtUp(table: Table, pages: Page[], games = GAMES) {
  const ids = games.map((name) => entryOf(table, name)._id);
  const booksIn = (page: Page) =>
    page.evaluate((all) => JSON.stringify(all.map((id) => game.journal.get(id)?.flags.dominoes.table?.books)), ids);
  const books = () => JSON.stringify(games.map((name) => storedOf(table, name).books));
  await expect.poll(async () => (await Promise.all(pages.map(booksIn))).every((each) => each === books())).toBe(true);
}

/**
 * Makes the next move of a game from the first page that may, and gives that page and whether it was accepted. A GM may
 * move for either side.
 */
export async function move(players: Page[], name: string, combat?: { id: string }) {
  if (name === "synergy") return { page: players[0], done: !!(await call(players[0], "synergy.roll")) };
  for (const page of players) {
    const { sides, side, phase, ready, choices, figures, isGM } = await page.evaluate(
      (asked) => ({ ...game.modules.get("dominoes").api[asked.name].table(asked.where), isGM: game.user.isGM }),
      { name, where: { combat } },
    );
    if (choices?.length) return { page, done: await call(page, "skirmish.choose", { combat, tile: choices[0] }) };
    if (name === "skirmish" && phase !== "action") return { page, done: await call(page, "skirmish.next", { combat }) };
    if (!isGM && !sides.some(({ id, mine }) => mine && id === side)) continue;
    if (name === "orders") return { page, done: await call(page, "orders.next", { combat }) };
    const figure = figures.find(({ id }) => id === ready[0]);
    const target = figures.find((each) => each.side !== side && each.status !== "killed").id;
    const request = { combat, figure: figure.id };
    const done = await (figure.status === "pinned"
      ? call(page, "skirmish.hold", request)
      : call(page, "skirmish.aim", { ...request, target }));
    return { page, done };
  }
  throw new Error(`It is nobody's go in ${name}`);
}

/** Makes a move in each game, and fails unless each is accepted and saved. */
export async function playOn(table: Table, players: Page[], games = GAMES) {
  for (const name of games) {
    await caughtUp(table, players, [name]);
    const { seq = 0 } = headOf(table, name);
    expect((await move(players, name)).done, name).toBe(true);
    expect(headOf(table, name).seq).toBeGreaterThan(seq);
  }
}

export async function playToReveal(table: Table, players: Page[]) {
  while (headOf(table, "skirmish").state.stage !== "reveal") await playOn(table, players, ["skirmish"]);
  await caughtUp(table, players, ["skirmish"]);
}

/** Shows a wargame's scene, and its encounter in the tracker. */
export async function trackerOf(table: Table, page: Page, name: string) {
  await page.evaluate((id) => game.scenes.get(id).activate(), encounterOf(table, name).scene);
  await page.waitForFunction((id) => ui.combat.viewed?.id === id, encounterOf(table, name)._id);
  return openTab(page, "combat");
}

/** Waits until the GM's tracker stands where the game says it should, and gives how many have acted. */
export async function trackerAgrees(table: Table, gm: Page, rules) {
  const { round, acted } = rules.tracker(headOf(table, rules.name).state);
  const pointer = (id) => [game.combats.get(id).round, game.combats.get(id).combatant?.id];
  await expect.poll(() => gm.evaluate(pointer, encounterOf(table, rules.name)._id)).toEqual([round, acted.at(-1)]);
  return acted.length;
}

export async function openSavedGames(gm: Page) {
  await (await openTab(gm, "settings")).getByRole("button", { name: "Configure Settings" }).click();
  await gm.getByRole("button", { name: "Saved games" }).click();
  return gm.locator("#dominoes-saved-games");
}

/** The text of the file that a click offers. */
export async function downloaded(page: Page, click: () => Promise<void>) {
  const [file] = await Promise.all([page.waitForEvent("download"), click()]);
  return readFile(await file.path(), "utf8");
}

export const confirm = (page: Page) => page.getByRole("button", { name: "Yes" }).click();

/** From now on this tab's dice give the same numbers in every run. */
export function seedDice(page: Page, seed: number) {
  return page.evaluate((first) => {
    let state = first;
    CONFIG.Dice.randomUniform = () => {
      state = (state * 48_271) % 2_147_483_647;
      return state / 2_147_483_647;
    };
  }, seed);
}
