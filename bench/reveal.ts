import type { Browser } from "@playwright/test";
import { openTab } from "../tests/table.ts";
import { resume, withTable, type World } from "./battle.ts";
import { median, profiled, ratio, type Result } from "./measures.ts";

const ROUNDS = 3;

/** From the command until the card is in the chat log and the frame after it has been drawn. */
async function timeReveal(): Promise<number> {
  const began = performance.now();
  if (!(await game.modules.get("dominoes").api.skirmish.next())) throw new Error("The reveal was refused.");
  while (!document.querySelector("#chat .dominoes-reveal")) await new Promise(requestAnimationFrame);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}

function timeIn(browser: Browser, world: World, profile: string): Promise<number> {
  return withTable(browser, { world }, async (table) => {
    const gm = await resume(table);
    await openTab(gm, "chat");
    return profiled(gm, profile, () => gm.evaluate(timeReveal));
  });
}

export async function timeAt10x(browser: Browser, large: World, small: World): Promise<Result> {
  const largeTimes: number[] = [];
  const smallTimes: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    largeTimes.push(await timeIn(browser, large, "reveal-large"));
    smallTimes.push(await timeIn(browser, small, "reveal-small"));
  }
  return ratio(median(largeTimes), median(smallTimes), "ms");
}
