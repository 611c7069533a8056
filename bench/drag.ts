import { hoverToken, onScreen, settled } from "../tests/table.ts";
import { resume, sit, withTable } from "./battle.ts";
import { awake, cpuClock, frames, median, profiled } from "./measures.ts";

const ROUNDS = 7;
const STEPS = 40;
const TOKEN = "Red 14";

/** Two sprites for each token, where its tile and its line would be. */
async function addStillSprites(page) {
  await page.evaluate(() => {
    const layer = canvas.interface.addChild(Object.assign(new PIXI.Container(), { eventMode: "none", zIndex: 250 }));
    for (const { center } of canvas.tokens.placeables) {
      for (const [width, height] of [
        [76, 38],
        [200, 7],
      ]) {
        layer.addChild(Object.assign(new PIXI.Sprite(PIXI.Texture.WHITE), { position: center, width, height }));
      }
    }
  });
}

/** Gives a function that drags the token and lets it walk there, and tells what each of the two cost for a frame. */
async function dragger(page) {
  const clock = await cpuClock(page);
  await page.evaluate(() => {
    globalThis.drawn = 0;
    canvas.app.renderer.on("postrender", () => globalThis.drawn++);
  });
  const perFrame = async (work) => {
    const read = async () => [await clock(), await page.evaluate(() => globalThis.drawn)];
    const before = await read();
    await work();
    const after = await read();
    return (after[0] - before[0]) / (after[1] - before[1]);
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

export function dragCost(browser, world) {
  return withTable(browser, { world }, (table) =>
    withTable(browser, { world, moduleActive: false }, async (bare) => {
      const pages = [await resume(table), await sit(bare, "gm")];
      // A figure that has aimed moves only by the GM's override.
      await pages[0].locator('#dominoes-skirmish [name="override"]').check();
      await addStillSprites(pages[1]);
      const drags = [await dragger(pages[0]), await dragger(pages[1])];
      const costs = [[], []];
      await profiled(pages[0], "drag", async () => {
        for (let round = 0; round <= ROUNDS; round++) {
          for (const [index, drag] of drags.entries()) costs[index].push(await awake([pages[index]], drag));
        }
      });
      const row = (phase) => {
        const [subject, baseline] = costs.map((rounds) => median(rounds.slice(1).map((round) => round[phase])));
        return { subject, baseline, value: subject / baseline, unit: "ms a frame" };
      };
      return { ...row("held"), also: { "walking after the drop": row("walking") } };
    }),
  );
}
