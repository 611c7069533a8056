import type { Browser, Page } from "@playwright/test";
import type { RunningSkirmish } from "../src/api-types.ts";
import { below, seeded } from "../src/rules/random.ts";
import { battlefield, button, SAFE, SPACE } from "../tests/skirmish/field.ts";
import { settled, type Table } from "../tests/table.ts";
import { aim, begin, quiet, sit, withTable, type World } from "./battle.ts";
import { median, present, profiled, ratio, type Result } from "./measures.ts";
import { mark, traced } from "./tasks.ts";

/** In spaces. */
const MAP = { width: 100, height: 60 };
const A_SIDE = 12;
const REST_MILLISECONDS = 150;

/** Walls one space long on the lines of the grid, at random. A longer list begins with a shorter one. */
function scatteredWalls(count: number): { c: number[] }[] {
  const random = seeded(1);
  const walls = new Map<string, { c: number[] }>();
  while (walls.size < count) {
    const [x, y, across] = [below(MAP.width, random), below(MAP.height, random), below(2, random)];
    const c = [x, y, x + across, y + 1 - across].map((spaces) => spaces * SPACE);
    walls.set(`${c}`, { c });
  }
  return [...walls.values()];
}

/** Red is run by the module, and starts too far from Blue to fire. */
function walledWorld(walls: number): World {
  const line = (name: string, x: number): Record<string, unknown> => {
    const figures = Array.from({ length: A_SIDE }, (_, index) => [
      `${name} ${index}`,
      { at: [x, 7 + 4 * index], move: 6, range: 8, ...SAFE },
    ]);
    return Object.fromEntries(figures);
  };
  const scene = { width: MAP.width * SPACE, height: MAP.height * SPACE, walls: scatteredWalls(walls) };
  return battlefield({ Red: { auto: true, figures: line("Red", 20) }, Blue: { figures: line("Blue", 80) } }, { scene });
}

async function skirmishIn(gm: Page): Promise<RunningSkirmish> {
  return present(await gm.evaluate(() => game.modules.get("dominoes").api.skirmish.table()), "skirmish");
}

/** The opponent has made up its mind when it first writes: a token's move, or a command. */
function markThinking(): void {
  addEventListener("click", () => performance.mark("clicked"), true);
  Hooks.on("preUpdateToken", () => performance.mark("wrote"));
  Hooks.on("preUpdateJournalEntry", () => performance.mark("wrote"));
}

/** One turn, in which the opponent is stepped by hand. Blue aims at those who have acted, so all of Red may move. */
async function playTurn(table: Table, gm: Page): Promise<void> {
  for (let now = await skirmishIn(gm); now.phase === "action"; now = await skirmishIn(gm)) {
    const { side, figures, ready } = now;
    const figure = figures.find(({ id }) => id === ready[0]);
    const target = figures.findLast((each) => each.side === "red" && each.acted);
    const written = table.writes.length;
    await mark(gm, `${side} starts`);
    if (side === "red") await button(gm, "Step").click();
    else await aim(gm, { figure: present(figure, "figure"), target: present(target, "target") });
    while (table.writes.length === written) {
      await quiet(table, gm, REST_MILLISECONDS);
    }
    await quiet(table, gm, REST_MILLISECONDS);
    if (await gm.evaluate(() => canvas.ready)) await settled(gm);
    await mark(gm, "ends");
  }
}

function tracedTurn(browser: Browser, walls: number, noCanvas: boolean): ReturnType<typeof traced> {
  return withTable(browser, { world: walledWorld(walls) }, async (table) => {
    const gm = await sit(table, "gm", { noCanvas });
    await gm.evaluate(() => game.settings.set("dominoes", "opponentPace", "step"));
    await begin(table, gm);
    await gm.evaluate(markThinking);
    const name = `opponent${walls}`;
    const spans = await traced(gm, () => profiled(gm, name, () => playTurn(table, gm)));
    const moved = table.world.Scene[0].tokens.filter(({ x }: { x: number }) => x > 20 * SPACE && x < 80 * SPACE);
    if (moved.length < A_SIDE / 2) throw new Error(`Only ${moved.length} of the opponent's figures advanced.`);
    return spans;
  });
}

export async function opponentStall(browser: Browser): Promise<Result> {
  const spans = await tracedTurn(browser, 1_000, false);
  const longest = (side: string): number[] => spans(`${side} starts`, "ends").map(({ longestTask }) => longestTask);
  const [opponent, player] = [longest("red"), longest("blue")];
  return {
    ...ratio(Math.max(...opponent), Math.max(...player), "ms"),
    also: { "median of the steps": ratio(median(opponent), median(player), "ms") },
  };
}

export async function opponentWalls(browser: Browser): Promise<Result> {
  async function thinking(walls: number): Promise<number> {
    const spans = await tracedTurn(browser, walls, true);
    return spans("clicked", "wrote").reduce((sum, { total }) => sum + total, 0) / A_SIDE;
  }
  return ratio(await thinking(4_000), await thinking(100), "ms a figure");
}
