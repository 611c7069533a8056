import type { Page } from "@playwright/test";
import { type Seat, SEATS } from "../sandbox/common/protocol.ts";
import type { Link } from "../sandbox/server/link.ts";

const KINDS = [...Object.keys(SEATS), "timers"];
const LATE_BY = 150;

const wanted = process.env.STRAIN?.split(",").filter(Boolean) ?? [];
if (wanted.some((kind) => !KINDS.includes(kind))) throw new Error(`STRAIN takes any of ${KINDS.join(",")}.`);

/** Slows a seat as `STRAIN` asks, so that a test that counts on lucky timing fails every time instead of now and then. */
export async function strain(page: Page, seat: Seat, link: Link) {
  if (wanted.includes(seat)) link.latency += LATE_BY;
  if (!wanted.includes("timers")) return;
  await page.addInitScript((lateBy) => {
    const onTime = globalThis.setTimeout;
    globalThis.setTimeout = (run, after, ...rest) => onTime(run, after > 0 ? after + lateBy : after, ...rest);
  }, LATE_BY);
}
