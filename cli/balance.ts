import { parseArgs } from "node:util";
import { tidy } from "../src/rules/forces/cells.ts";
import type { ForceRow } from "../src/rules/forces/kind.ts";
import { withLooks } from "../src/rules/forces/look.ts";
import { writeForces } from "../src/rules/forces/write.ts";
import { isRefusal } from "../src/rules/game.ts";
import { balance } from "../src/rules/skirmish/balance/balance.ts";
import { DIFFICULTIES } from "../src/rules/skirmish/balance/outcome.ts";
import { adjustedRows } from "../src/rules/skirmish/balance/rows.ts";
import { SKIRMISH_LIST, skirmishSetup, type Listed } from "../src/rules/skirmish/force-list.ts";
import { PRESETS } from "../src/rules/skirmish/options.ts";
import type { Setup } from "../src/rules/skirmish/state.ts";
import { balanceLines } from "../src/wording/skirmish/balance.ts";
import { translateWith } from "../src/wording/text.ts";
import { fail, isScenario, readFiles, rowsIn } from "./forces.ts";
import { ENGLISH } from "./input.ts";
import { gamesOf, seedOf, setOf, showProgress } from "./simulation.ts";

const HELP = `Usage: fvtt-dominoes balance LIST... --side NAME [--wins CHANCE] [OPTIONS]

Adjusts the profiles of every other side until the forecast gives this one about that chance to win.
Prints the adjusted force list as CSV, and what it changed on standard error.
If it cannot get there, it prints no list, says why, and exits with 1.

Options:
  --side NAME    The party's side, which is never changed
  --wins CHANCE  From 0.01 to 0.99; or easy (0.95), fair (0.8) or deadly (0.55). The default is fair.
  --games N      How many games confirm the result. Fewer are quicker and rougher (default: up to 2000)
  --seed N       A whole number. The same seed gives the same list (default 1)
  --set N        The set of dominoes: 6, 9 or 12 (default 6)`;

const OPTIONS = {
  side: { type: "string" },
  wins: { type: "string", default: "fair" },
  games: { type: "string" },
  seed: { type: "string", default: "1" },
  set: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

function goalOf(text: string): number {
  const named = new Map<string, number>(Object.entries(DIFFICULTIES)).get(text.toLowerCase());
  const goal = named ?? (text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text));
  if (goal >= 0.01 && goal <= 0.99) return goal;
  throw new Error(`--wins must be a chance from 0.01 to 0.99, such as 0.8, or easy, fair or deadly, not "${text}".`);
}

/** A list takes two spellings that differ only in case for one side, and so does this. */
function sideNamed({ sides }: Setup, wanted: string | undefined): string {
  const side = sides.find(({ name }) => name.toLowerCase() === tidy(wanted ?? "").toLowerCase());
  if (side) return side.id;
  const problem = wanted === undefined ? "Name the party's side with --side." : `There is no side "${wanted}".`;
  throw new Error(`${problem} The sides are ${sides.map(({ name }) => `"${name}"`).join(", ")}.`);
}

function namesById(rows: ForceRow<Listed>[], { figures }: Setup): Map<string, string> {
  const names = rows.flatMap(({ name, count }) => Array<string>(count).fill(name));
  return new Map(figures.map(({ id }, place) => [id, names[place] ?? id]));
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals: paths } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help || !paths.length) {
    console[values.help ? "log" : "error"](HELP);
    return values.help ? 0 : 2;
  }
  const goal = goalOf(values.wins);
  const games = gamesOf(values.games);
  const seed = seedOf(values.seed);
  const set = setOf(values.set) ?? 6;
  const files = await readFiles(paths);
  const scenario = files.find(isScenario);
  if (scenario) throw new Error(`${scenario.name} is a scenario. Only a force list can be balanced.`);
  const rows = await rowsIn(files, withLooks(SKIRMISH_LIST));
  const setup = skirmishSetup(rows, { ...PRESETS.asWritten, set });

  const outcome = await balance(setup, sideNamed(setup, values.side), goal, {
    seed,
    games,
    onProgress: (share) => showProgress(`Balancing: ${Math.round(100 * share)}%`),
  }).finally(() => showProgress(""));
  if (isRefusal(outcome)) fail(outcome);

  translateWith(() => ENGLISH);
  const names = namesById(rows, setup);
  const { summary, details } = balanceLines(outcome, (id) => names.get(id) ?? id);
  if (!outcome.reached) throw new Error([summary, ...details].join(" "));
  console.error([summary, ...details].join("\n"));
  process.stdout.write(writeForces(adjustedRows(rows, outcome.figures), SKIRMISH_LIST));
  return 0;
}
