import { openTab } from "../tests/table.ts";
import { resume, withTable } from "./battle.ts";
import { median, profiled } from "./measures.ts";

const ROUNDS = 3;

/** From the command until the card is in the chat log and the frame after it has been drawn. */
async function timeReveal() {
  const began = performance.now();
  if (!(await game.modules.get("dominoes").api.skirmish.next())) throw new Error("The reveal was refused.");
  while (!document.querySelector("#chat .dominoes-reveal")) await new Promise(requestAnimationFrame);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}

export async function timeAt10x(browser, large, small) {
  const times = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, world] of [large, small].entries()) {
      await withTable(browser, { world }, async (table) => {
        const gm = await resume(table);
        await openTab(gm, "chat");
        times[index].push(await profiled(gm, `reveal${world.Scene[0].tokens.length}`, () => gm.evaluate(timeReveal)));
      });
    }
  }
  const [subject, baseline] = times.map(median);
  return { subject, baseline, value: subject / baseline, unit: "ms" };
}
