import type { Locator, Page } from "@playwright/test";
import { orders } from "../../src/rules/orders/game.ts";
import { call, NO_MAP, trackerAgrees } from "../faults/games.ts";
import { headOf, storedOf } from "../stored.ts";
import { expect, type Table } from "../table.ts";

export const bar = (page: Page) => page.locator("#dominoes-orders");
export const form = (page: Page) => page.locator(".dominoes-order-form");
export const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name });
export const cards = (page: Page, kind: string) => page.locator(`#chat .dominoes-${kind}-card`);
export const notices = (page: Page) => page.locator("#notifications");
/** Whose bound it is, and the selected unit with its order. */
export const prompt = (page: Page) => bar(page).locator(".dominoes-bar-words");
export const lastAttempt = (page: Page) => bar(page).locator(".dominoes-bar-actions .dominoes-result");
/** Of a command whose bound it is. */
export const pips = (page: Page, command: string) =>
  bar(page).locator(".dominoes-standings li", { hasText: command }).locator("strong");
/** One of the few actions on the bar itself. */
export const likely = (page: Page, id: string) => bar(page).locator(`.dominoes-likely [data-id="${id}"]`);

/** Opens a drawer, unless it is open. */
export async function drawer(page: Page, id: "unit" | "armies" | "orders" | "umpire") {
  const opener = bar(page).locator(`[data-drawer=${id}]`);
  if ((await opener.getAttribute("aria-expanded")) !== "true") await opener.click();
  await expect(opener).toHaveAttribute("aria-expanded", "true");
  return bar(page).locator(".dominoes-drawer");
}

export const chip = async (page: Page, unit: string) =>
  (await drawer(page, "armies")).locator("[data-action=pick]", { hasText: unit });
export const unitState = async (page: Page) => (await drawer(page, "unit")).locator(".dominoes-state");
export const action = async (page: Page, id: string) => (await drawer(page, "unit")).locator(`[data-id="${id}"]`);
/** The cost, chance and reason under which the unit's drawer lists an action. */
export const terms = async (page: Page, id: string) =>
  (await drawer(page, "unit")).locator(`.dominoes-terms:has([data-id="${id}"]) > p`);

/** A way to make the armed action, on the bar. */
export const choice = (page: Page, name: string | RegExp) => button(bar(page).locator(".dominoes-armed"), name);

/** Takes the armed action, and leaves the bases where they are. */
export const byHand = (page: Page) => button(bar(page), "move the bases by hand").click();

const ON_THE_SPOT = ["halt", "turn-about", "reform-in-place", "schiltron"];

/** Takes an action, with any move still to be made by hand. */
export async function take(page: Page, id: string) {
  await (await action(page, id)).click();
  if (!ON_THE_SPOT.includes(id)) await byHand(page);
}

export async function umpire(gm: Page, tool: string) {
  await button(await drawer(gm, "umpire"), tool).click();
}

export async function expectBound(page: Page, round: number, side: string) {
  await expect(prompt(page)).toContainText(new RegExp(`Round ${round}\\s+(Bound of ${side}|${side}: your bound)`));
}

export async function loadExample(gm: Page) {
  await gm.evaluate(() => game.modules.get("dominoes").api.loadExample("orders"));
  await expect(prompt(gm)).toContainText("The armies deploy");
}

/** The example battle with an umpire and the Roman general, who has a map only if asked for. */
export async function example(table: Table, { map = false } = {}) {
  const [gm, roman] = await Promise.all([table.join("gm", NO_MAP), table.join("player1", { noCanvas: !map })]);
  await loadExample(gm);
  return { gm, roman };
}

/** Acts or gives orders through the API, for a step that only sets the scene. `unit` is a name. */
export async function play(page: Page, name: "act" | "order", unit: string, fields: object) {
  const done = await page.evaluate(
    (asked) => {
      const api = game.modules.get("dominoes").api.orders;
      const { id } = api.table().units.find((each) => each.name === asked.unit);
      return api[asked.name]({ unit: id, ...asked.fields });
    },
    { name, unit, fields },
  );
  expect(done, `${name} for ${unit}`).toBe(true);
}

export async function pick(page: Page, unit: string) {
  await (await chip(page, unit)).click();
  await expect(bar(page).locator(".dominoes-drawer")).toBeHidden();
  await expect(prompt(page)).toContainText(unit);
}

/** While `play` runs, every d100 in the referee's tab shows `roll`. A roll of 100 also gives each command 6 pips. */
export async function rolling(gm: Page, roll: number, steps: () => Promise<unknown>) {
  await gm.evaluate((value) => {
    globalThis.fairDice = CONFIG.Dice.randomUniform;
    CONFIG.Dice.randomUniform = () => (value - 0.5) / 100;
  }, roll);
  await steps();
  await gm.evaluate(() => {
    CONFIG.Dice.randomUniform = globalThis.fairDice;
  });
}

/** Begins the next bound through the API, with 6 pips for each command. */
export function skipToNextBound(gm: Page) {
  return rolling(gm, 100, async () => expect(await call(gm, "orders.next")).toBe(true));
}

export async function attempt(gm: Page, page: Page, id: string, roll: number) {
  await rolling(gm, roll, async () => {
    await take(page, id);
    await expect(lastAttempt(page)).toContainText(`rolled ${roll}`);
  });
}

export async function nextBound(gm: Page, page: Page, round: number, side: string) {
  await rolling(gm, 100, async () => {
    await button(bar(page), /^(First|End) bound/).click();
    await expectBound(page, round, side);
  });
}

/** Opens the selected unit's form and fills it in, without giving the orders. */
export async function write(page: Page, text: string, actions: string[]) {
  await button(await drawer(page, "unit"), /(Write|Change) orders/).click();
  const order = form(page).getByRole("region", { name: "The order" });
  await order.getByRole("textbox").fill(text);
  for (const box of await order.locator("input:checked").elementHandles()) await box.uncheck();
  for (const name of actions) await order.getByLabel(name, { exact: true }).check();
}

export async function give(page: Page) {
  await button(form(page), "Give orders").click();
  await expect(form(page)).toHaveCount(0);
}

/** Changes the tokens whose names begin with `name`, as their own sheet would. */
export function changeTokens(page: Page, name: string, change: object) {
  return page.evaluate(
    async ([start, fields]) => {
      for (const { token } of game.combats.contents[0].combatants) {
        if (token?.name.startsWith(start)) await token.update(fields);
      }
    },
    [name, change] as const,
  );
}

export function tokenOf(page: Page, name: string) {
  return page.evaluate((wanted) => {
    const { x, y, rotation } = game.scenes.contents
      .flatMap(({ tokens }) => tokens.contents)
      .find((each) => each.name === wanted)._source;
    return { x, y, rotation };
  }, name);
}

/** What each badge on the map says, or would say when expanded; those that are; and the shapes under them. */
export function drawn(page: Page) {
  return page.evaluate(() => {
    const all = (node) => (node.visible ? [node, ...node.children.flatMap(all)] : []);
    const nodes = all(canvas.dominoes);
    const graphics = nodes.filter((node) => node instanceof PIXI.Graphics && !node.children.length);
    const shapes = graphics.flatMap((node) => node.geometry.graphicsData);
    const oneLine = (text) => text.replaceAll("\n", ", ");
    const plates = nodes.filter((node) => node instanceof PIXI.Text).map(({ text }) => oneLine(text));
    const marks = nodes.filter((node) => node instanceof PIXI.Sprite && node.name).map(({ name }) => oneLine(name));
    return {
      objects: nodes.length,
      plates,
      badges: [...marks, ...plates],
      radii: shapes.filter(({ fillStyle }) => fillStyle.visible && fillStyle.alpha < 0.25).length,
      arrows: shapes.filter(({ shape }) => shape.points?.length === 14).length,
    };
  });
}

/** Waits until the referee has written all that follows from the latest step, which must have had a card. */
export async function settledBattle(table: Table, gm: Page) {
  const isFollowed = () => {
    const { books, claim } = storedOf(table, "orders");
    return books[claim].followed === headOf(table, "orders").seq;
  };
  await expect.poll(isFollowed).toBe(true);
  await trackerAgrees(table, gm, orders);
}
