import { SAFE } from "../tests/skirmish/field.ts";
import { clickToken } from "../tests/table.ts";
import { armies, begin, chainOf, command, quiet, SEATS, sit, withTable } from "./battle.ts";
import { awake, median, percentile, profiled } from "./measures.ts";

const HOP_MILLISECONDS = 50;
const AIMS = 200;
/** Subject and floor take turns, with this many aims each. */
const BLOCK = 20;

/** `shown(n)` gives the time at which the page had drawn a frame with `n` tiles. `clicked` is that of the last click. */
function watchScreen() {
  const isTile = ({ texture }) => texture?.height === 2 * texture?.width;
  const tiles = (node) => (node.visible ? node.children.reduce((sum, child) => sum + tiles(child), +isTile(node)) : 0);
  const times = new Map();
  let wake;
  canvas.app.renderer.on("postrender", () => {
    const count = tiles(globalThis.bareLayer ?? canvas.dominoes);
    if (!count) times.clear();
    if (!times.has(count)) times.set(count, Date.now());
    wake?.();
  });
  globalThis.shown = async (count) => {
    while (!times.has(count)) {
      await new Promise((resolve, reject) => {
        wake = resolve;
        setTimeout(() => reject(new Error(`Aim ${count} was never drawn.`)), 30_000);
      });
    }
    return times.get(count);
  };
  addEventListener(
    "pointerdown",
    ({ timeStamp }) => (globalThis.clicked = Date.now() - performance.now() + timeStamp),
    true,
  );
}

/** The least that could be done: a click sends one message, the GM updates one flag, and each screen adds a sprite. */
function playBare() {
  const layer = canvas.interface.addChild(Object.assign(new PIXI.Container(), { eventMode: "none", zIndex: 250 }));
  const texture = new PIXI.Texture(PIXI.Texture.WHITE.baseTexture, new PIXI.Rectangle(0, 0, 8, 16));
  globalThis.bareLayer = layer;
  canvas.stage.on("pointerdowncapture", (event) => {
    event.stopPropagation();
    game.socket.emit("module.dominoes", canvas.tokens.hover.id);
  });
  game.socket.on("module.dominoes", (id) => {
    if (game.user.isGM)
      game.combats.contents[0].update({ "flags.world": { aim: id, count: layer.children.length } }, { render: false });
  });
  Hooks.on("updateCombat", ({ flags }) => {
    layer.addChild(new PIXI.Sprite(texture)).position.copyFrom(canvas.tokens.get(flags.world.aim).center);
  });
}

async function seatAll(table) {
  const pages = { gm: await sit(table, "gm") };
  for (const [side, seat] of Object.entries(SEATS)) pages[side] = await sit(table, seat);
  const screens = Object.values(pages);
  if (table.setup.moduleActive === false) for (const page of screens) await page.evaluate(playBare);
  for (const page of screens) await page.evaluate(watchScreen);
  const places = await pages.gm.evaluate(() =>
    Object.fromEntries(
      canvas.tokens.placeables.map(({ name, center }) => [name, { ...canvas.stage.toGlobal(center) }]),
    ),
  );
  /** Clicks on the target, and tells how long it was until every screen showed `tiles` tiles. */
  const aim = async ({ figure, target }, tiles) => {
    const page = pages[figure.side];
    const shown = Promise.all(screens.map((screen) => screen.evaluate((count) => globalThis.shown(count), tiles)));
    await page.mouse.click(places[target.name].x, places[target.name].y);
    return Math.max(...(await shown)) - (await page.evaluate(() => globalThis.clicked));
  };
  return { ...pages, screens, aim };
}

export function latency(browser, figures: number) {
  const setup = { world: armies(figures, SAFE), latency: HOP_MILLISECONDS };
  return withTable(browser, setup, (table) =>
    withTable(browser, { ...setup, moduleActive: false }, async (bare) => {
      const floor = await seatAll(bare);
      await awake(floor.screens, () => undefined);
      const subject = await seatAll(table);
      await begin(table, subject.gm);
      const [times, floorTimes] = [[], []];
      let chain;
      for (let done = 0; done < AIMS; done += BLOCK) {
        const start = done % figures;
        const block = () => chain.slice(start, start + BLOCK);
        await awake(subject.screens, async () => {
          if (!start) {
            for (let step = 0; done && step < 2; step++) await command(subject.gm, "next");
            await quiet(table, subject.gm);
            chain = await chainOf(subject.gm);
            await clickToken(subject[chain[0].figure.side], chain[0].figure.name);
          }
          await profiled(subject.gm, `latency${figures}-gm`, () =>
            profiled(subject.red, `latency${figures}-player`, async () => {
              for (const [index, aim] of block().entries()) times.push(await subject.aim(aim, start + index + 1));
            }),
          );
          await quiet(table, subject.gm);
        });
        await awake(floor.screens, async () => {
          for (const aim of block()) floorTimes.push(await floor.aim(aim, floorTimes.length + 1));
        });
      }
      const row = (pick) => ({
        subject: pick(times),
        baseline: pick(floorTimes),
        value: pick(times) / pick(floorTimes),
        unit: "ms",
      });
      return { ...row((values) => percentile(values, 0.95)), also: { median: row(median) } };
    }),
  );
}
