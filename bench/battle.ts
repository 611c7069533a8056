import { battlefield, begin as startSkirmish, SPACE } from "../tests/skirmish/field.ts";
import { expect, openTab, settled, Table } from "../tests/table.ts";

const VIEWPORT = { width: 1600, height: 1000 };
/** The part of the screen that no window or notice covers. */
const CLEAR = { x: 430, y: 340, width: 800, height: 640 };
const QUIET_MILLISECONDS = 400;

export const SEATS = { red: "player1", blue: "player2" };

/** A world with two sides of plain figures, spread over the map in facing pairs. */
export function armies(figures: number, profile = {}) {
  const pairs = figures / 2;
  const columns = Math.ceil(Math.sqrt(pairs / 2.5));
  const side = (name, seat, offset) => {
    const placeOf = (index) => [(index % columns) * 6 + offset, Math.floor(index / columns) * 2 + 1];
    const members = Array.from({ length: pairs }, (_, index) => [
      `${name} ${index}`,
      { at: placeOf(index), ...profile },
    ]);
    return { seat, figures: Object.fromEntries(members) };
  };
  const scene = { width: (columns * 6 + 1) * SPACE, height: (Math.ceil(pairs / columns) * 2 + 1) * SPACE };
  return battlefield({ Red: side("Red", SEATS.red, 1), Blue: side("Blue", SEATS.blue, 4) }, { scene });
}

/** Lends `use` a practice table, and fails if any browser at it reported an error. */
export async function withTable(browser, setup, use) {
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
export async function sit(table, seat, { prepare, ...options } = {}) {
  const page = await table.join(seat, { viewport: VIEWPORT, quality: "full", motion: true, ...options });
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

/** Waits until nothing has been written for a while and the GM's tab has nothing left to do. */
export async function quiet(table, gm, milliseconds = QUIET_MILLISECONDS) {
  for (let seen = -1; seen !== table.log.length;) {
    seen = table.log.length;
    await gm.evaluate((wait) => new Promise((done) => setTimeout(() => setTimeout(done, wait))), milliseconds);
  }
}

export async function begin(table, gm) {
  await startSkirmish(gm);
  await quiet(table, gm);
}

/** A turn in which every figure aims at the next, in one chain, and the last at the first. */
export async function chainOf(gm) {
  const { figures, side } = await gm.evaluate(() => game.modules.get("dominoes").api.skirmish.table());
  const [first, second] = [true, false].map((moves) => figures.filter((figure) => (figure.side === side) === moves));
  const order = first.flatMap((figure, index) => [figure, second[index]]);
  return order.map((figure, index) => ({ figure, target: order[(index + 1) % order.length] }));
}

/** Makes a call of the module's API, which must succeed. */
export async function command(gm, name, request = {}) {
  const call = ([name, request]) => game.modules.get("dominoes").api.skirmish[name](request);
  if (!(await gm.evaluate(call, [name, request]))) throw new Error(`${name} ${JSON.stringify(request)} was refused`);
}

export async function playChain(gm, afterEach = async () => undefined) {
  for (const { figure, target } of await chainOf(gm)) {
    await command(gm, "aim", { figure: figure.id, target: target.id });
    await afterEach();
  }
}

/** The saved world of a game in which every figure has aimed. */
export function allAimed(browser, figures: number) {
  return withTable(browser, { world: armies(figures) }, async (table) => {
    const gm = await sit(table, "gm", { noCanvas: true });
    await begin(table, gm);
    await openTab(gm, "chat");
    await playChain(gm);
    await quiet(table, gm);
    return table.world;
  });
}

/** Sits the GM down at a saved game, and waits for that tab to become its referee. */
export async function resume(table) {
  const gm = await sit(table, "gm");
  await expect.poll(() => table.writes.length, { timeout: 30_000 }).toBeGreaterThan(0);
  await quiet(table, gm);
  return gm;
}
