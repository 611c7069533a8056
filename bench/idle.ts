import { hoverToken } from "../tests/table.ts";
import { quiet, sit, withTable } from "./battle.ts";
import { frames } from "./measures.ts";

const FRAMES = 120;
/** Longer than the timer by which a GM's tab checks, once after each change, that the game has a referee. */
const REST_MILLISECONDS = 4_000;

/** Counts the calls of every function in the page. It must start before the scripts load. */
async function callCounter(table, seat) {
  let session;
  const prepare = async (page) => {
    session = await page.context().newCDPSession(page);
    await session.send("Profiler.enable");
    await session.send("Profiler.startPreciseCoverage", { callCount: true });
    await table.reload(page);
  };
  const page = await sit(table, seat, { prepare });
  const count = async () => {
    const calls = { module: 0, host: 0 };
    for (const { url, functions } of (await session.send("Profiler.takePreciseCoverage")).result) {
      for (const { ranges } of functions)
        calls[url.includes("/modules/dominoes/") ? "module" : "host"] += ranges[0].count;
    }
    return calls;
  };
  return { page, count };
}

export function idleCalls(browser, world) {
  return withTable(browser, { world }, async (table) => {
    const seats = [await callCounter(table, "gm"), await callCounter(table, "player1")];
    await quiet(table, seats[0].page, REST_MILLISECONDS);
    const idle = [];
    for (const { page, count } of seats) {
      await count();
      await frames(page, FRAMES);
      idle.push(await count());
      await hoverToken(page, "Red 14");
      await frames(page, 2);
      if (!(await count()).module) throw new Error("The counter missed the module's calls on a hover.");
    }
    const [subject, baseline] = ["module", "host"].map(
      (whose) => Math.max(...idle.map((calls) => calls[whose])) / FRAMES,
    );
    return { subject, baseline, value: subject, unit: "calls a frame" };
  });
}
