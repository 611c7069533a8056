import type { Browser, Page } from "@playwright/test";
import type { RunningSkirmish } from "../src/api-types.ts";
import { isRefusal } from "../src/rules/game.ts";
import { below, seeded } from "../src/rules/random.ts";
import { checkScenario } from "../src/rules/scenario/read.ts";
import type { ScenarioFile } from "../src/rules/scenario/schema.ts";
import { legalCommands } from "../src/rules/skirmish/legal.ts";
import { opponent, type Policy } from "../src/rules/skirmish/opponent.ts";
import { playGame } from "../src/rules/skirmish/table/play.ts";
import { tableOf } from "../src/rules/skirmish/table/table.ts";
import { battlefield, button, SAFE, SPACE } from "../tests/skirmish/field.ts";
import { settled, type Table } from "../tests/table.ts";
import { aim, begin, quiet, sit, withTable, type World } from "./battle.ts";
import { median, present, profiled, ratio, type Result } from "./measures.ts";
import { mark, traced } from "./tasks.ts";

/** In spaces. */
const MAP = { width: 100, height: 60 };
const A_SIDE = 12;
const COLUMNS = { red: 20, blue: 80 };
const FIRST_ROW = 7;
const ROWS_APART = 4;
const PROFILE = { move: 6, range: 8, ...SAFE };
const ROUNDS = 9;
const REST_MILLISECONDS = 150;
/** The tracker is drawn again within a second of a step. A shorter wait would count that against the next step. */
const TRACKER_MILLISECONDS = 1100;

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
      { at: [x, FIRST_ROW + ROWS_APART * index], ...PROFILE },
    ]);
    return Object.fromEntries(figures);
  };
  const scene = { width: MAP.width * SPACE, height: MAP.height * SPACE, walls: scatteredWalls(walls) };
  return battlefield(
    { Red: { auto: true, figures: line("Red", COLUMNS.red) }, Blue: { figures: line("Blue", COLUMNS.blue) } },
    { scene },
  );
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
    const hasMap = await gm.evaluate(() => canvas.ready);
    await quiet(table, gm, hasMap ? TRACKER_MILLISECONDS : REST_MILLISECONDS);
    if (hasMap) await settled(gm);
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
    const hasAdvanced = ({ x }: { x: number }): boolean => x > COLUMNS.red * SPACE && x < COLUMNS.blue * SPACE;
    const places = await gm.evaluate(() => game.scenes.active.tokens.contents.map(({ x }) => ({ x })));
    const moved = places.filter(hasAdvanced);
    if (moved.length < A_SIDE / 2) throw new Error(`Only ${moved.length} of the opponent's figures advanced.`);
    return spans;
  });
}

export async function opponentStall(browser: Browser): Promise<Result> {
  const spans = await tracedTurn(browser, 1_000, false);
  const longest = (side: string): number[] => spans(`${side} starts`, "ends").map(({ longestTask }) => longestTask);
  const [steps, aims] = [longest("red"), longest("blue")];
  return {
    ...ratio(Math.max(...steps), Math.max(...aims), "ms"),
    also: { "median of the steps": ratio(median(steps), median(aims), "ms") },
  };
}

async function thinkingOnPage(browser: Browser, walls: number): Promise<number> {
  const spans = await tracedTurn(browser, walls, true);
  return spans("clicked", "wrote").reduce((sum, { total }) => sum + total, 0) / A_SIDE;
}

/** The same turn with no browser, where nothing but the opponent's own code is timed. */
async function thinkingAlone(walls: number): Promise<number> {
  const line = (side: string, x: number): ScenarioFile["figures"][number] => {
    const first = { x: (x + 0.5) * SPACE, y: (FIRST_ROW + 0.5) * SPACE };
    return { side, name: side, ...first, count: A_SIDE, step: [0, ROWS_APART * SPACE], ...PROFILE };
  };
  const lines = scatteredWalls(walls).map(({ c }) => ({ points: [c.slice(0, 2), c.slice(2)] }));
  const scenario = checkScenario({
    format: 1,
    game: "skirmish",
    name: "Walls",
    map: { width: MAP.width * SPACE, height: MAP.height * SPACE, grid: { type: "square" }, walls: lines },
    options: { turnLimit: 1 },
    sides: ["red", "blue"].map((id) => ({ id, name: id, color: "#808080" })),
    figures: [line("red", COLUMNS.red), line("blue", COLUMNS.blue)],
  });
  if (isRefusal(scenario) || scenario.game !== "skirmish") throw new Error("The walled scenario was refused.");
  let spent = 0;
  const red: Policy = async (view, field, random) => {
    const start = performance.now();
    const command = await opponent(view, field, random);
    spent += performance.now() - start;
    return command;
  };
  const blue: Policy = async (view) => present(legalCommands(view)[0], "command");
  await playGame(tableOf(scenario), seeded(1), { policies: { red, blue } });
  return spent / A_SIDE;
}

export async function opponentWalls(browser: Browser): Promise<Result> {
  const unit = "ms a figure";
  const onPage = ratio(await thinkingOnPage(browser, 4_000), await thinkingOnPage(browser, 100), unit);
  const many: number[] = [];
  const few: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    many.push(await thinkingAlone(4_000));
    few.push(await thinkingAlone(100));
  }
  const alone = ratio(median(many), median(few), unit);
  return { ...(alone.value > onPage.value ? alone : onPage), also: { "on the page": onPage, "in Node": alone } };
}
