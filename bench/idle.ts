import type { Browser, CDPSession, Page } from "@playwright/test";
import type { Seat } from "../sandbox/common/protocol.ts";
import { hoverToken, type Table } from "../tests/table.ts";
import { quiet, sit, withTable, type World } from "./battle.ts";
import { frames, present, type Result } from "./measures.ts";

const FRAMES = 120;
/** Longer than the timer by which a GM's tab checks, once after each change, that the game has a referee. */
const REST_MILLISECONDS = 4_000;

interface Calls {
  module: number;
  host: number;
}

/** Counts the calls of every function in the page. It must start before the scripts load. */
async function callCounter(table: Table, seat: Seat): Promise<{ page: Page; count: () => Promise<Calls> }> {
  let session: CDPSession | undefined;
  const prepare = async (page: Page) => {
    session = await page.context().newCDPSession(page);
    await session.send("Profiler.enable");
    await session.send("Profiler.startPreciseCoverage", { callCount: true });
    await table.reload(page);
  };
  const page = await sit(table, seat, { prepare });
  const count = async () => {
    const calls = { module: 0, host: 0 };
    const { result } = await present(session, "profiler").send("Profiler.takePreciseCoverage");
    for (const { url, functions } of result) {
      const whose = url.includes("/modules/dominoes/") ? "module" : "host";
      for (const { ranges } of functions) calls[whose] += ranges[0]?.count ?? 0;
    }
    return calls;
  };
  return { page, count };
}

export function idleCalls(browser: Browser, world: World): Promise<Result> {
  return withTable(browser, { world }, async (table) => {
    const gm = await callCounter(table, "gm");
    const player = await callCounter(table, "player1");
    await quiet(table, gm.page, REST_MILLISECONDS);
    const idle: Calls[] = [];
    for (const { page, count } of [gm, player]) {
      await count();
      await frames(page, FRAMES);
      idle.push(await count());
      await hoverToken(page, "Red 14");
      await frames(page, 2);
      if (!(await count()).module) throw new Error("The counter missed the module's calls on a hover.");
    }
    const most = (whose: keyof Calls) => Math.max(...idle.map((calls) => calls[whose])) / FRAMES;
    return { subject: most("module"), baseline: most("host"), value: most("module"), unit: "calls a frame" };
  });
}
