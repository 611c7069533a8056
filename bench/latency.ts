import type { Browser, Page } from "@playwright/test";
import type { DisplayObject } from "pixi.js";
import { SAFE } from "../tests/skirmish/field.ts";
import { clickToken, type Table } from "../tests/table.ts";
import { armies, begin, chainOf, next, playerOf, quiet, seatPlayers, sit, withTable, type Aim } from "./battle.ts";
import { awake, median, percentile, present, profiled, ratio, slowed, type Result } from "./measures.ts";

const HOP_MILLISECONDS = 50;
/** Subject and floor take turns, with this many aims each. */
const BLOCK = 20;

interface Seated {
  gm: Page;
  players: Record<"red" | "blue", Page>;
  screens: Page[];
  /** Clicks on the target, and tells how long it was until every screen showed `tiles` tiles. */
  time(aim: Aim, tiles: number): Promise<number>;
}

/** Gives the page its `shown` and its `clicked`. */
function watchScreen(): void {
  function tilesIn(node: DisplayObject): number {
    if (!node.visible || !(node instanceof PIXI.Container)) return 0;
    const isTile = node instanceof PIXI.Sprite && node.texture.height === 2 * node.texture.width;
    const children: DisplayObject[] = node.children;
    return children.reduce((sum, child) => sum + tilesIn(child), Number(isTile));
  }
  const times = new Map<number, number>();
  let wake: (() => void) | undefined;
  canvas.app.renderer.on("postrender", () => {
    const count = tilesIn(window.bareLayer ?? canvas.dominoes);
    if (!count) times.clear();
    if (!times.has(count)) times.set(count, Date.now());
    wake?.();
  });
  window.shown = async (count) => {
    for (;;) {
      const time = times.get(count);
      if (time !== undefined) return time;
      await new Promise<void>((resolve, reject) => {
        wake = resolve;
        setTimeout(() => reject(new Error(`Aim ${count} was never drawn.`)), 30_000);
      });
    }
  };
  const noteClick = ({ timeStamp }: Event): void => {
    window.clicked = Date.now() - performance.now() + timeStamp;
  };
  addEventListener("pointerdown", noteClick, true);
}

/**
 * The least that could be done: a click sends one message, the GM updates one flag of a journal entry, and each screen
 * adds a sprite.
 */
function playBare(): void {
  const layer = canvas.interface.addChild(Object.assign(new PIXI.Container(), { eventMode: "none", zIndex: 250 }));
  const texture = new PIXI.Texture(PIXI.Texture.WHITE.baseTexture, new PIXI.Rectangle(0, 0, 8, 16));
  window.bareLayer = layer;
  canvas.stage.on("pointerdowncapture", (event) => {
    event.stopPropagation();
    game.socket.emit("module.dominoes", canvas.tokens.hover.id);
  });
  game.socket.on("module.dominoes", (id) => {
    if (!game.user.isGM) return;
    const [entry] = game.journal.contents;
    void entry.update({ "flags.world": { aim: id, count: layer.children.length } }, { render: false });
  });
  Hooks.on("updateJournalEntry", ({ flags }) => {
    layer.addChild(new PIXI.Sprite(texture)).position.copyFrom(canvas.tokens.get(flags.world.aim).center);
  });
}

async function seatAll(table: Table): Promise<Seated> {
  const gm = await sit(table, "gm");
  const players = await seatPlayers(table);
  const screens = [gm, ...Object.values(players)];
  if (table.setup.moduleActive === false) for (const page of screens) await page.evaluate(playBare);
  for (const page of screens) await page.evaluate(watchScreen);
  const places = await gm.evaluate(() =>
    Object.fromEntries(
      canvas.tokens.placeables.map(({ name, center }) => [name, { ...canvas.stage.toGlobal(center) }]),
    ),
  );
  async function time({ figure, target }: Aim, tiles: number): Promise<number> {
    const page = playerOf(players, figure.side);
    const { x, y } = present(places[target.name], `token of ${target.name}`);
    const shown = Promise.all(screens.map((screen) => screen.evaluate((count) => window.shown(count), tiles)));
    await page.mouse.click(x, y);
    return Math.max(...(await shown)) - (await page.evaluate(() => window.clicked));
  }
  return { gm, players, screens, time };
}

/** Gives the aims of a new turn, with its first figure selected. */
async function openTurn(table: Table, { gm, players }: Seated, isFirst: boolean): Promise<Aim[]> {
  if (!isFirst) {
    await next(gm, "skirmish");
    await next(gm, "skirmish");
  }
  await quiet(table, gm);
  const chain = await chainOf(gm);
  const { figure } = present(chain[0], "figure");
  await clickToken(playerOf(players, figure.side), figure.name);
  return chain;
}

interface Setting {
  figures: number;
  aims: number;
  /** How many times slower the processor is on every page. */
  slowdown?: number;
}

async function compare(table: Table, bare: Table, { figures, aims, slowdown = 1 }: Setting): Promise<Result> {
  const floor = await seatAll(bare);
  await awake(floor.screens, async () => undefined);
  const subject = await seatAll(table);
  await begin(table, subject.gm);
  const times: number[] = [];
  const floorTimes: number[] = [];
  let chain: Aim[] = [];
  for (let done = 0; done < aims; done += BLOCK) {
    const start = done % figures;
    const block = () => chain.slice(start, start + BLOCK);
    const timeBlock = async () => {
      for (const [index, aim] of block().entries()) times.push(await subject.time(aim, start + index + 1));
    };
    const timeFloorBlock = async () => {
      for (const aim of block()) floorTimes.push(await floor.time(aim, floorTimes.length + 1));
    };
    await awake(subject.screens, async () => {
      if (start === 0) chain = await openTurn(table, subject, done === 0);
      await profiled(subject.gm, `latency${figures}-gm`, () =>
        profiled(subject.players.red, `latency${figures}-player`, () => slowed(subject.screens, slowdown, timeBlock)),
      );
      await quiet(table, subject.gm);
    });
    await awake(floor.screens, () => slowed(floor.screens, slowdown, timeFloorBlock));
  }
  return {
    ...ratio(percentile(times, 0.95), percentile(floorTimes, 0.95), "ms"),
    also: { median: ratio(median(times), median(floorTimes), "ms") },
  };
}

export function latency(browser: Browser, setting: Setting): Promise<Result> {
  const world = armies(setting.figures, () => SAFE);
  const bareWorld = { ...world, JournalEntry: [{ name: "Aims" }] };
  return withTable(browser, { world, latency: HOP_MILLISECONDS }, (table) =>
    withTable(browser, { world: bareWorld, latency: HOP_MILLISECONDS, moduleActive: false }, (bare) =>
      compare(table, bare, setting),
    ),
  );
}
