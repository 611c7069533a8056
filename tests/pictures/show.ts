import type { Locator, Page } from "@playwright/test";
import { timelineOf } from "../../src/ui/fight/reveal/timeline.ts";
import { holdCues } from "../skirmish/cues.ts";

/** In milliseconds: a frame in motion, and the look at the face-down tiles before they turn. */
const FRAME = 60;
const BEFORE = 1400;

/** Stops whatever moves on the stage at a time since it began. Gives whether any of it has further to go. */
function stopAt(page: Page, time: number): Promise<boolean> {
  return page.locator(".dominoes-show").evaluate((stage, time) => {
    const moving = stage.getAnimations({ subtree: true });
    for (const animation of moving) {
      animation.currentTime = time;
      if (time >= Number(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
    return moving.some(({ playState }) => playState !== "finished");
  }, time);
}

/**
 * Presses the button that reveals, and steps through the show on `page`. Its clocks are stopped and set for each frame, so the
 * film has the show's true timing however slowly it is drawn.
 */
export async function* showFrames(page: Page, reveal: Locator): AsyncIterable<number> {
  yield BEFORE;
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const browser = await page.context().newCDPSession(page);
  const setSpeed = (playbackRate: number) => browser.send("Animation.setPlaybackRate", { playbackRate });
  const play = await holdCues(page);
  await reveal.click();
  await page.getByRole("button", { name: "Skip" }).waitFor();

  const beats = await page.locator(".dominoes-show-beat").all();
  const { cues, length } = timelineOf(beats.map((beat) => [beat]));
  for (const [index, { at }] of cues.entries()) {
    const lasts = (cues[index + 1]?.at ?? length) - at;
    await setSpeed(0);
    await play(1);
    let shown = 0;
    while (await stopAt(page, shown + FRAME)) {
      yield FRAME;
      shown += FRAME;
    }
    // The map is drawn by the same clock, and its tiles and labels follow in real time.
    await setSpeed(1);
    await page.waitForTimeout(400);
    yield lasts - shown;
  }
}
