import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";

/** A measurement beside its baseline. `value` is what the target applies to. */
export interface Row {
  subject: number;
  baseline: number;
  value: number;
  unit: string;
}

export interface Result extends Row {
  /** Rows that are printed, but have no target. */
  also?: Record<string, Row>;
}

export function ratio(subject: number, baseline: number, unit: string): Row {
  return { subject, baseline, value: subject / baseline, unit };
}

export function present<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`There is no ${what}.`);
  return value;
}

export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return present(sorted[Math.ceil(share * values.length) - 1], "sample");
}

export const median = (values: number[]): number => percentile(values, 0.5);

/** Gives a clock of the milliseconds of processor time that a page's main thread has used. */
export async function cpuClock(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const seconds = metrics.find(({ name }) => name === "ThreadTime")?.value;
    return 1000 * present(seconds, "thread time");
  };
}

export function frames(page: Page, count: number): Promise<void> {
  return page.evaluate(async (wanted) => {
    for (let frame = 0; frame < wanted; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Runs `measure` with these pages ticking. They rest in between, so that subject and floor do not disturb each other. */
export async function awake<Value>(pages: Page[], measure: () => Promise<Value>): Promise<Value> {
  await Promise.all(pages.map((page) => page.evaluate(() => canvas.app.ticker.start())));
  const result = await measure();
  await Promise.all(pages.map((page) => page.evaluate(() => canvas.app.ticker.stop())));
  return result;
}

/**
 * Runs `measure` with the processor so many times slower on these pages. Chromium throttles by keeping a core busy, even
 * for a page that rests, so it is lifted in between.
 */
export async function slowed<Value>(pages: Page[], times: number, measure: () => Promise<Value>): Promise<Value> {
  if (times === 1) return measure();
  const sessions = await Promise.all(pages.map((page) => page.context().newCDPSession(page)));
  const throttle = (rate: number) =>
    Promise.all(sessions.map((session) => session.send("Emulation.setCPUThrottlingRate", { rate })));
  await throttle(times);
  const result = await measure();
  await throttle(1);
  return result;
}

/** With `BENCH_PROFILE=FOLDER`, saves a profile of the page during `work`, which Chromium's developer tools open. */
export async function profiled<Value>(page: Page, name: string, work: () => Promise<Value>): Promise<Value> {
  const folder = process.env.BENCH_PROFILE;
  if (!folder) return work();
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.start");
  const result = await work();
  writeFileSync(join(folder, `${name}.cpuprofile`), JSON.stringify((await session.send("Profiler.stop")).profile));
  return result;
}
