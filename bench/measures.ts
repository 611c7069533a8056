import { writeFileSync } from "node:fs";
import { join } from "node:path";

export function percentile(values: number[], share: number) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

export const median = (values: number[]) => percentile(values, 0.5);

/** Gives a clock of the milliseconds of processor time that a page's main thread has used. */
export async function cpuClock(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
  };
}

export function frames(page, count: number) {
  return page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
}

/** Runs `measure` with these pages ticking. They rest in between, so that subject and floor do not disturb each other. */
export async function awake(pages, measure) {
  const tick = (method) => Promise.all(pages.map((page) => page.evaluate((name) => canvas.app.ticker[name](), method)));
  await tick("start");
  const result = await measure();
  await tick("stop");
  return result;
}

/** With `BENCH_PROFILE=FOLDER`, saves a profile of the page during `work`, which Chromium's developer tools open. */
export async function profiled(page, name: string, work) {
  const folder = process.env.BENCH_PROFILE;
  if (!folder) return work();
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.start");
  const result = await work();
  writeFileSync(join(folder, `${name}.cpuprofile`), JSON.stringify((await session.send("Profiler.stop")).profile));
  return result;
}
