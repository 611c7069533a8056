import type { Browser, Page } from "@playwright/test";
import { override } from "../tests/skirmish/field.ts";
import { hoverToken, onScreen, settled } from "../tests/table.ts";
import { resume, sit, withTable, type World } from "./battle.ts";
import { awake, cpuClock, frames, median, profiled, ratio, type Result, type Row } from "./measures.ts";

const ROUNDS = 7;
const STEPS = 40;
const TOKEN = "Red 14";

/** Milliseconds for a frame while the token is held, and while it walks after the drop. */
interface Cost {
  held: number;
  walking: number;
}

/** Two sprites for each token, where its tile and its line would be. */
async function addStillSprites(page: Page): Promise<void> {
  await page.evaluate(() => {
    const layer = canvas.interface.addChild(Object.assign(new PIXI.Container(), { eventMode: "none", zIndex: 250 }));
    const sizes = [
      { width: 76, height: 38 },
      { width: 200, height: 7 },
    ];
    for (const { center } of canvas.tokens.placeables) {
      for (const size of sizes) {
        layer.addChild(Object.assign(new PIXI.Sprite(PIXI.Texture.WHITE), { position: center, ...size }));
      }
    }
  });
}

/** Gives a function that drags the token and lets it walk there, and tells what each of the two cost for a frame. */
async function dragger(page: Page): Promise<() => Promise<Cost>> {
  const clock = await cpuClock(page);
  await page.evaluate(() => {
    window.framesDrawn = 0;
    canvas.app.renderer.on("postrender", () => window.framesDrawn++);
  });
  const read = async () => ({ time: await clock(), drawn: await page.evaluate(() => window.framesDrawn) });
  const perFrame = async (work: () => Promise<unknown>) => {
    const before = await read();
    await work();
    const after = await read();
    return (after.time - before.time) / (after.drawn - before.drawn);
  };
  let way = -1;
  return async () => {
    way = -way;
    await hoverToken(page, TOKEN);
    const { x, y } = await onScreen(page, TOKEN);
    const space = await page.evaluate(() => canvas.grid.size * canvas.stage.scale.x);
    await page.mouse.down();
    // Shift turns snapping off, so that every step of the mouse draws a frame.
    await page.keyboard.down("Shift");
    const held = await perFrame(async () => {
      for (let step = 1; step <= STEPS; step++) {
        await page.mouse.move(x + (way * step * 12 * space) / STEPS, y + (way * step * 13 * space) / STEPS);
        await frames(page, 1);
      }
    });
    await page.keyboard.up("Shift");
    await page.mouse.up();
    await page.waitForFunction(() => canvas.tokens.placeables.some((token) => token.animationContexts.size));
    const walking = await perFrame(() =>
      page.evaluate(() => Promise.all(canvas.tokens.placeables.map((token) => token.movementAnimationPromise))),
    );
    await settled(page);
    return { held, walking };
  };
}

export function dragCost(browser: Browser, world: World): Promise<Result> {
  return withTable(browser, { world }, (table) =>
    withTable(browser, { world, moduleActive: false }, async (bare) => {
      const subject = await resume(table);
      const floor = await sit(bare, "gm");
      // A figure that has aimed moves only by the GM's override.
      await override(subject);
      await addStillSprites(floor);
      const dragSubject = await dragger(subject);
      const dragFloor = await dragger(floor);
      const rounds: { subject: Cost; floor: Cost }[] = [];
      await profiled(subject, "drag", async () => {
        for (let round = 0; round <= ROUNDS; round++) {
          rounds.push({ subject: await awake([subject], dragSubject), floor: await awake([floor], dragFloor) });
        }
      });
      // The first round warms both pages up.
      const middle = (whose: "subject" | "floor", phase: keyof Cost) =>
        median(rounds.slice(1).map((round) => round[whose][phase]));
      const row = (phase: keyof Cost): Row => ratio(middle("subject", phase), middle("floor", phase), "ms a frame");
      return { ...row("held"), also: { "walking after the drop": row("walking") } };
    }),
  );
}
