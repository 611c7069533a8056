import type { Browser, Page } from "@playwright/test";
import type { Seat } from "../sandbox/common/protocol.ts";
import type { Figure } from "../src/api-types.ts";
import { battlefield, begin as startSkirmish, SPACE } from "../tests/skirmish/field.ts";
import { expect, openTab, settled, Table, type JoinOptions, type TableSetup } from "../tests/table.ts";
import { present } from "./measures.ts";

const VIEWPORT = { width: 1600, height: 1000 };
/** The part of the screen that no window or notice covers. */
const CLEAR = { x: 430, y: 300, width: 800, height: 590 };
const QUIET_MILLISECONDS = 400;

export type World = NonNullable<TableSetup["world"]>;

export interface Aim {
  figure: Figure;
  target: Figure;
}

/** The players' pages, by the ids of their sides. */
export type Players = Record<string, Page>;

interface SitOptions extends JoinOptions {
  prepare?(page: Page): Promise<void>;
}

/** A world with two sides, spread over the map in facing pairs. `figureOf` gives a figure's profile and `token` data. */
export function armies(figures: number, figureOf: (index: number) => Record<string, unknown> = () => ({})): World {
  const pairs = figures / 2;
  const columns = Math.ceil(Math.sqrt(pairs / 2.5));
  const side = (name: string, seat: Seat, offset: number) => {
    const members = Array.from({ length: pairs }, (_, index) => {
      const at = [(index % columns) * 6 + offset, Math.floor(index / columns) * 2 + 1];
      return [`${name} ${index}`, { at, ...figureOf(index) }];
    });
    return { seat, figures: Object.fromEntries(members) };
  };
  const scene = { width: (columns * 6 + 1) * SPACE, height: (Math.ceil(pairs / columns) * 2 + 1) * SPACE };
  return battlefield({ Red: side("Red", "player1", 1), Blue: side("Blue", "player2", 4) }, { scene });
}

/** Lends `use` a practice table, and fails if any browser at it reported an error. */
export async function withTable<Value>(
  browser: Browser,
  setup: Partial<TableSetup>,
  use: (table: Table) => Promise<Value>,
): Promise<Value> {
  const table = await new Table(browser, { ...setup, world: structuredClone(setup.world) }).start();
  try {
    const result = await use(table);
    if (table.problems.length) throw new Error("A browser reported an error.");
    return result;
  } finally {
    for (const problem of table.problems) console.error(problem);
    await table.close();
  }
}

/** Takes a seat with the combat tracker open and the whole map in view. */
export async function sit(table: Table, seat: Seat, { prepare, ...options }: SitOptions = {}): Promise<Page> {
  // The show of a reveal takes its time on purpose.
  const settings = { "dominoes.reveal": "instant", ...options.settings };
  const page = await table.join(seat, { viewport: VIEWPORT, quality: "full", motion: true, ...options, settings });
  await prepare?.(page);
  // tsx wraps named functions in this call, also those that are sent to the page.
  await page.evaluate("globalThis.__name = (named) => named");
  if (!options.noCanvas) {
    await page.evaluate((clear) => {
      // With no graphics card, filling pixels would drown all else. The page's own work does not depend on their number.
      canvas.app.renderer.resolution = 0.05;
      canvas.app.resize();
      const { width, height } = canvas.scene;
      const scale = Math.min(clear.width / width, clear.height / height);
      canvas.pan({ scale, x: (innerWidth / 2 - clear.x) / scale, y: (innerHeight / 2 - clear.y) / scale });
    }, CLEAR);
    await settled(page);
  }
  await openTab(page, "combat");
  return page;
}

export async function seatPlayers(table: Table, options: SitOptions = {}): Promise<Record<"red" | "blue", Page>> {
  return { red: await sit(table, "player1", options), blue: await sit(table, "player2", options) };
}

export function playerOf(players: Players, side: string | null): Page {
  return present(side === null ? null : players[side], `player of ${side}`);
}

/** Waits until nothing has been sent for a while and the GM's tab has nothing left to do. */
export async function quiet(table: Table, gm: Page, milliseconds = QUIET_MILLISECONDS): Promise<void> {
  let seen;
  do {
    seen = table.log.length;
    await gm.evaluate((wait) => new Promise((done) => setTimeout(() => setTimeout(done, wait))), milliseconds);
  } while (seen !== table.log.length);
}

export async function begin(table: Table, gm: Page): Promise<void> {
  await startSkirmish(gm);
  await quiet(table, gm);
}

/** A turn in which every figure aims at the next, in one chain, and the last at the first. */
export async function chainOf(gm: Page): Promise<Aim[]> {
  const skirmish = await gm.evaluate(() => game.modules.get("dominoes").api.skirmish.table());
  const { figures, side } = present(skirmish, "skirmish");
  const first = figures.filter((figure) => figure.side === side);
  const second = figures.filter((figure) => figure.side !== side);
  const order = first.flatMap((figure, index) => [figure, present(second[index], "enemy")]);
  return order.map((figure, index) => ({ figure, target: present(order[(index + 1) % order.length], "target") }));
}

export async function aim(page: Page, { figure, target }: Aim): Promise<void> {
  const request = { figure: figure.id, target: target.id };
  const done = await page.evaluate((given) => game.modules.get("dominoes").api.skirmish.aim(given), request);
  if (!done) throw new Error(`The aim of ${figure.name} at ${target.name} was refused.`);
}

/** Reveals, draws for the next turn, or ends a bound. */
export async function next(page: Page, name: "skirmish" | "orders"): Promise<void> {
  const done = await page.evaluate((given) => game.modules.get("dominoes").api[given].next(), name);
  if (!done) throw new Error(`The next step of ${name} was refused.`);
}

/** The saved world of a game in which every figure has aimed. */
export function allAimed(browser: Browser, figures: number): Promise<World> {
  return withTable(browser, { world: armies(figures) }, async (table) => {
    const gm = await sit(table, "gm", { noCanvas: true });
    await begin(table, gm);
    await openTab(gm, "chat");
    for (const each of await chainOf(gm)) await aim(gm, each);
    await quiet(table, gm);
    return table.world;
  });
}

/** Sits the GM down at a saved game, and waits for that tab to become its referee. */
export async function resume(table: Table): Promise<Page> {
  const gm = await sit(table, "gm");
  await expect.poll(() => table.writes.length, { timeout: 30_000 }).toBeGreaterThan(0);
  await quiet(table, gm);
  return gm;
}
