import type { Page } from "@playwright/test";
import { present } from "./measures.ts";

/** Times are in microseconds. Those that start with a second `t` count only the thread's own processor time. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  tts?: number;
  dur?: number;
  tdur?: number;
}

/** What a page's main thread did from one mark to another, in milliseconds of processor time. */
interface Span {
  total: number;
  longestTask: number;
}

const CATEGORIES = ["disabled-by-default-devtools.timeline", "blink.user_timing"];

export async function mark(page: Page, name: string): Promise<void> {
  await page.evaluate((given) => void performance.mark(given), name);
}

function spanOf(start: TraceEvent, end: TraceEvent, tasks: TraceEvent[]): Span {
  const during = tasks.filter(
    ({ pid, tid, ts, dur = 0 }) => pid === start.pid && tid === start.tid && ts + dur >= start.ts && ts <= end.ts,
  );
  const longest = during.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0);
  const total = present(end.tts, "thread time") - present(start.tts, "thread time");
  return { total: total / 1000, longestTask: longest / 1000 };
}

/** Traces a page during `work`, and gives the spans from each mark of one name to the next mark of another. */
export async function traced(page: Page, work: () => Promise<void>): Promise<(from: string, to: string) => Span[]> {
  const browser = present(page.context().browser(), "browser");
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  const trace: { traceEvents: TraceEvent[] } = JSON.parse((await browser.stopTracing()).toString());
  const events = trace.traceEvents.toSorted((one, other) => one.ts - other.ts);
  const named = (wanted: string): TraceEvent[] => events.filter(({ name }) => name === wanted);
  const tasks = named("RunTask");
  return (from, to) => {
    const ends = named(to);
    return named(from).map((start) => {
      const end = ends.find(({ ts }) => ts >= start.ts);
      return spanOf(start, present(end, `mark ${to}`), tasks);
    });
  };
}
