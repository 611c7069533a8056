import type { Browser, Page } from "@playwright/test";
import { openTab } from "../tests/table.ts";
import { playerOf, quiet, seatPlayers, sit, withTable } from "./battle.ts";
import { cpuClock, median, present, profiled, ratio, type Result } from "./measures.ts";
import { attempt, ORDERS } from "./traffic.ts";

const SMALL = 200;
const LARGE = 2_000;
const WARM_UP = 4;
const ACTIONS = 12;
const REST_MILLISECONDS = 150;

/** Milliseconds of processor time. */
interface Cost {
  referee: number;
  player: number;
}

async function hasBound(page: Page, side: string | null): Promise<void> {
  const isSide = (id: string | null): boolean => game.modules.get("dominoes").api.orders.table()?.side === id;
  await page.waitForFunction(isSide, side, { polling: 200 });
}

/** What each of a player's actions costs, with all that follows from it. */
function costsOf(browser: Browser, count: number): Promise<Cost[]> {
  return withTable(browser, { world: ORDERS.world(count) }, async (table) => {
    const gm = await sit(table, "gm", { noCanvas: true });
    const players = await seatPlayers(table, { noCanvas: true });
    await ORDERS.start({ table, gm, players });
    const battle = await gm.evaluate(() => game.modules.get("dominoes").api.orders.table());
    const { side, units } = present(battle, "battle");
    const player = playerOf(players, side);
    await hasBound(player, side);
    for (const page of [gm, players.red, players.blue]) await openTab(page, "chat");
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
