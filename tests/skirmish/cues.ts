import type { Page } from "@playwright/test";

/**
 * Holds the cues of the next show on a page, and its end, so that the screen can be read between any two. Gives the
 * function that plays so many of them. A beat has four: dealt, turned, decided and landed.
 */
export async function holdCues(page: Page) {
  const cues = await page.evaluateHandle(() => {
    const held: (() => void)[] = [];
    const { setTimeout } = window;
    const holding = (run: (...cue: unknown[]) => void, delay: number, ...cue: unknown[]) => {
      if (cue.length === 2) return -held.push(() => run(...cue));
      const endsShow = held.length > 0 && delay > 4000;
      return endsShow ? 0 : setTimeout(run, delay, ...cue);
    };
    Object.assign(window, { setTimeout: holding });
    return held;
  });
  return (count: number) => cues.evaluate((held, count) => held.splice(0, count).forEach((cue) => cue()), count);
}
