import type { Browser, Page } from "@playwright/test";
import { questions } from "../tests/setup/steps.ts";
import type { Table } from "../tests/table.ts";
import { next, quiet, withTable } from "./battle.ts";
import { cpuClock, median, present, profiled, ratio, type Result } from "./measures.ts";
import { attempt, ORDERS } from "./traffic.ts";

const SMALL = 200;
const LARGE = 2_000;
const WARM_UP = 4;
const ACTIONS = 12;
const REST_MILLISECONDS = 150;
const PATIENTLY = { timeout: 120_000 };
const NO_MAP = { noCanvas: true };

/** Milliseconds of processor time. */
interface Cost {
  referee: number;
  player: number;
}

/** Buttons are found by their attributes: a search by role takes minutes among 2,000 rows. */
async function startBattle(table: Table, gm: Page): Promise<void> {
  await gm.evaluate(() => game.modules.get("dominoes").api.orders.open());
  await gm.locator("#dominoes-orders-setup [data-preset=asWritten]").dispatchEvent("click", {}, PATIENTLY);
  await gm.locator("#dominoes-orders-setup [data-preset=asWritten][aria-pressed=true]").waitFor(PATIENTLY);
  await gm.locator("#dominoes-orders-setup [data-action=start]").dispatchEvent("click");
  const agree = questions(gm).locator("[data-action=agree]");
  const bar = gm.locator("#dominoes-orders");
  await bar.or(agree).waitFor(PATIENTLY);
  if (await agree.isVisible()) await agree.dispatchEvent("click");
  await bar.waitFor(PATIENTLY);
  await quiet(table, gm);
  await next(gm, "orders");
  await quiet(table, gm);
}

/** What each of a player's actions costs, with all that follows from it. */
function costsOf(browser: Browser, count: number): Promise<Cost[]> {
  return withTable(browser, { world: ORDERS.world(count) }, async (table) => {
    const gm = await table.join("gm", NO_MAP);
    await startBattle(table, gm);
    const battle = await gm.evaluate(() => game.modules.get("dominoes").api.orders.table());
    const { side, units } = present(battle, "battle");
    const player = await table.join(side === "red" ? "player1" : "player2", NO_MAP);
    await quiet(table, gm);

    const [refereeClock, playerClock] = [await cpuClock(gm), await cpuClock(player)];
    const acting = units.filter((unit) => unit.side === side).slice(0, WARM_UP + ACTIONS);
    const costs: Cost[] = [];
    const play = async (): Promise<void> => {
      for (const [index, unit] of acting.entries()) {
        const before = { referee: await refereeClock(), player: await playerClock() };
        await attempt(player, unit, index % 2 ? "testudo" : "move");
        await quiet(table, gm, REST_MILLISECONDS);
        costs.push({ referee: (await refereeClock()) - before.referee, player: (await playerClock()) - before.player });
      }
    };
    await profiled(gm, `orders-${count}-referee`, () => profiled(player, `orders-${count}-player`, play));
    return costs.slice(WARM_UP);
  });
}

export async function ordersAt10x(browser: Browser): Promise<Result> {
  const small = await costsOf(browser, SMALL);
  const large = await costsOf(browser, LARGE);
  const rowOf = (time: (cost: Cost) => number): Result => ratio(median(large.map(time)), median(small.map(time)), "ms");
  return {
    ...rowOf(({ referee, player }) => referee + player),
    also: { "Referee's page": rowOf(({ referee }) => referee), "Player's page": rowOf(({ player }) => player) },
  };
}
