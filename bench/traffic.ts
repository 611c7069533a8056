import type { Browser, Page } from "@playwright/test";
import type { Traffic } from "../sandbox/server/hub.ts";
import type { Unit } from "../src/api-types.ts";
import { questions } from "../tests/setup/steps.ts";
import { SAFE } from "../tests/skirmish/field.ts";
import { expect, openTab, type Table } from "../tests/table.ts";
import { aim, armies, begin, chainOf, next, playerOf, quiet, seatPlayers, sit, withTable } from "./battle.ts";
import type { Players, World } from "./battle.ts";
import { present, ratio, type Result, type Row } from "./measures.ts";

const SMALL = 20;
const LARGE = 200;
const UNITS_IN_A_COMMAND = 5;
const REST_MILLISECONDS = 50;
const SOON = { polling: 10 };

interface Seats {
  table: Table;
  gm: Page;
  players: Players;
}

interface Wargame {
  world(figures: number): World;
  start(seats: Seats): Promise<void>;
  /** Plays a whole turn, up to the same point of the next, and calls `acted` after each action. */
  playTurn(seats: Seats, acted: () => Promise<void>): Promise<void>;
}

/** Bytes for each action, by where they went. */
type Spending = Map<string, number>;

const SKIRMISH: Wargame = {
  world: (figures) => armies(figures, () => SAFE),
  start: ({ table, gm }) => begin(table, gm),
  async playTurn({ gm, players }, acted) {
    for (const each of await chainOf(gm)) {
      const page = playerOf(players, each.figure.side);
      const mayAct = (id: string) => game.modules.get("dominoes").api.skirmish.table()?.ready.includes(id);
      await page.waitForFunction(mayAct, each.figure.id, SOON);
      await aim(page, each);
      await acted();
    }
    for (let step = 0; step < 2; step++) {
      await next(gm, "skirmish");
      await acted();
    }
  },
};

/** Superior units act for free however engaged they are, so that the pips decide nothing. */
function ordersWorld(figures: number): World {
  const world = armies(figures, (index) => {
    const command = `Command ${Math.floor(index / UNITS_IN_A_COMMAND)}`;
    return { token: { flags: { dominoes: { unit: { command, class: "superior", tactics: ["testudo"] } } } } };
  });
  const combat = present(world.Combat?.[0], "encounter");
  const { dominoes } = combat.flags as { dominoes: { draft: string } };
  dominoes.draft = JSON.stringify({ ...JSON.parse(dominoes.draft), game: "orders" });
  return world;
}

export async function attempt(page: Page, unit: Unit, action: string): Promise<void> {
  const request = { unit: unit.id, action };
  const done = await page.evaluate((given) => game.modules.get("dominoes").api.orders.act(given), request);
  if (!done) throw new Error(`The ${action} of ${unit.name} was refused.`);
}

export const ORDERS: Wargame = {
  world: ordersWorld,
  async start({ table, gm }) {
    const tracker = await openTab(gm, "combat");
    await tracker.getByRole("button", { name: "Orders", exact: true }).click();
    await gm.getByRole("button", { name: "As written" }).click();
    await gm.getByRole("button", { name: "Start the battle" }).click();
    const agree = questions(gm).locator("[data-action=agree]");
    const panel = gm.locator("#dominoes-orders");
    await expect(panel.or(agree)).toBeVisible({ timeout: 60_000 });
    if (await agree.isVisible()) await agree.click();
    await expect(panel).toBeVisible({ timeout: 60_000 });
    await quiet(table, gm);
    await next(gm, "orders");
  },
  async playTurn({ gm, players }, acted) {
    for (let bound = 0; bound < 2; bound++) {
      const battle = await gm.evaluate(() => game.modules.get("dominoes").api.orders.table());
      const { side, units } = present(battle, "battle");
      const page = playerOf(players, side);
      const hasBound = (id: string | null) => game.modules.get("dominoes").api.orders.table()?.side === id;
      await page.waitForFunction(hasBound, side, SOON);
      for (const [index, unit] of units.filter((each) => each.side === side).entries()) {
        // A move is certain, and a tactic is rolled for.
        await attempt(page, unit, index % 2 ? "testudo" : "move");
        await acted();
      }
      await next(page, "orders");
      await acted();
    }
  },
};

function destination(sent: Traffic): string {
  return sent.kind === "write" ? sent.operation.type : sent.kind;
}

function spendingOf(browser: Browser, wargame: Wargame, figures: number): Promise<Spending> {
  return withTable(browser, { world: wargame.world(figures) }, async (table) => {
    const gm = await sit(table, "gm", { noCanvas: true });
    const seats = { table, gm, players: await seatPlayers(table, { noCanvas: true }) };
    await wargame.start(seats);
    await quiet(table, gm);
    const before = table.log.length;
    let actions = 0;
    await wargame.playTurn(seats, async () => {
      actions++;
      // All that follows an action is done before the next, as it is between people.
      await quiet(table, gm, REST_MILLISECONDS);
    });
    await quiet(table, gm);
    const spending: Spending = new Map();
    for (const sent of table.log.slice(before)) {
      spending.set(destination(sent), (spending.get(destination(sent)) ?? 0) + sent.bytes / actions);
    }
    return spending;
  });
}

function total(spending: Spending): number {
  return [...spending.values()].reduce((sum, bytes) => sum + bytes, 0);
}

/** A game's row, and one for each place that its bytes went to. */
async function rowsOf(browser: Browser, wargame: Wargame): Promise<{ whole: Row; parts: [string, Row][] }> {
  const small = await spendingOf(browser, wargame, SMALL);
  const large = await spendingOf(browser, wargame, LARGE);
  const places = [...new Set([...large.keys(), ...small.keys()])].sort();
  return {
    whole: ratio(total(large), total(small), "bytes"),
    parts: places.map((place) => [place, ratio(large.get(place) ?? 0, small.get(place) ?? 0, "bytes")]),
  };
}

export async function bytesAt10x(browser: Browser): Promise<Result> {
  const wholes: Row[] = [];
  const also: Record<string, Row> = {};
  for (const [name, wargame] of Object.entries({ Skirmish: SKIRMISH, Orders: ORDERS })) {
    const { whole, parts } = await rowsOf(browser, wargame);
    wholes.push(whole);
    also[name] = whole;
    for (const [place, row] of parts) also[`${name}, ${place}`] = row;
  }
  const worst = wholes.reduce((one, other) => (other.value > one.value ? other : one));
  return { ...worst, also };
}
