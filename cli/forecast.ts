import { parseArgs } from "node:util";
import { skirmishSetup } from "../src/rules/skirmish/force-list.ts";
import { MAP_GAMES, type Run } from "../src/rules/forecast/run.ts";
import type { Forecast } from "../src/rules/forecast/tally.ts";
import { isRefusal, refuse, type Refusal } from "../src/rules/game.ts";
import { forecastBattle } from "../src/rules/orders/table/forecast.ts";
import { battleTableOf } from "../src/rules/orders/table/table.ts";
import { seeded } from "../src/rules/random.ts";
import { readScenarioFile } from "../src/rules/scenario/read.ts";
import type { Scenario } from "../src/rules/scenario/schema.ts";
import { forecast } from "../src/rules/skirmish/forecast.ts";
import { PRESETS, type Options } from "../src/rules/skirmish/options.ts";
import { forecastOnMap } from "../src/rules/skirmish/table/forecast.ts";
import { tableOf } from "../src/rules/skirmish/table/table.ts";
import { fail, isScenario, readFiles, rowsIn, type InputFile } from "./forces.ts";
import { say } from "./input.ts";
import { gamesOf, seedOf, setOf, showProgress } from "./simulation.ts";

const HELP = `Usage: fvtt-dominoes forecast SCENARIO.json [OPTIONS]
       fvtt-dominoes forecast LIST... [OPTIONS]

Plays a skirmish or a battle many times, and prints each side's chance to win, its likely losses and the game's length.

A scenario is played on its map, by the best opponent on every side. A skirmish's force lists (CSV or .xlsx)
are played with no map. A list with no side column is the side of its file's name.

Options:
  --games N  How many games to play (default ${MAP_GAMES} for a scenario, and up to 2000 for lists)
  --seed N   A whole number. The same seed gives the same forecast (default 1)
  --set N    A skirmish's set of dominoes: 6, 9 or 12 (default: the scenario's, or 6)
  --json     Print one line of JSON`;

const OPTIONS = {
  games: { type: "string" },
  seed: { type: "string", default: "1" },
  set: { type: "string" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

interface Asked {
  games: number | undefined;
  seed: number;
  set: Options["set"] | undefined;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

interface Answer {
  game: Scenario["game"];
  result: Forecast;
}

function table({ game, result }: Answer): string {
  const { kind, games, margin, draws, sides, turns } = result;
  const rows = [
    ["side", "wins", "losses"].map((column) => say(`DOMINOES.forecast.column.${column}`)),
    ...sides.map(({ name, wins, figures, losses }) => [
      name,
      percent(wins),
      say("DOMINOES.forecast.losses", { ...losses, mean: losses.mean.toFixed(1), figures }),
    ]),
    [say("DOMINOES.forecast.draw"), percent(draws)],
  ];
  const width = Math.max(...rows.map(([name = ""]) => name.length));
  return [
    ...rows.map(([name = "", wins = "", losses = ""]) =>
      `${name.padEnd(width)}  ${wins.padStart(6)}  ${losses}`.trimEnd(),
    ),
    "",
    say(`DOMINOES.forecast.turns.${game}`, { low: turns.low, high: turns.high, mean: turns.mean.toFixed(1) }),
    say("DOMINOES.forecast.margin", { games, margin: (100 * margin).toFixed(1) }),
    say(`DOMINOES.forecast.caveat.${kind === "open" ? kind : game}`),
  ].join("\n");
}

async function forecastLists(files: InputFile[], { games, seed, set = 6 }: Asked): Promise<Answer> {
  const setup = skirmishSetup(await rowsIn(files), { ...PRESETS.asWritten, set });
  const playing = forecast(setup, seeded(seed), games);
  let step = playing.next();
  while (!step.done) {
    step = playing.next();
  }
  if (isRefusal(step.value)) fail(step.value);
  return { game: "skirmish", result: step.value };
}

function atTheBest<Side>(sides: Side[]): Side[] {
  return sides.map((side) => ({ ...side, level: "veteran" }));
}

async function playScenario(scenario: Scenario, set: Asked["set"], run: Run): Promise<Forecast | Refusal> {
  if (scenario.game === "orders") {
    if (set) return refuse("DOMINOES.forecast.noSet");
    return forecastBattle(battleTableOf({ ...scenario, sides: atTheBest(scenario.sides) }), run);
  }
  const options = set ? { ...scenario.options, set, tiles: undefined } : scenario.options;
  return forecastOnMap(tableOf({ ...scenario, sides: atTheBest(scenario.sides), options }), run);
}

async function forecastScenario({ name, bytes }: InputFile, { games = MAP_GAMES, seed, set }: Asked): Promise<Answer> {
  const scenario = readScenarioFile(bytes);
  if (isRefusal(scenario)) fail(scenario, name);
  const result = await playScenario(scenario, set, {
    games,
    seed,
    onGame: (played) => showProgress(say("DOMINOES.forecast.progress", { played: played.length, games })),
  }).finally(() => showProgress(""));
  if (isRefusal(result)) fail(result, name);
  return { game: scenario.game, result };
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals: paths } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help || !paths.length) {
    console[values.help ? "log" : "error"](HELP);
    return values.help ? 0 : 2;
  }
  const asked = { set: setOf(values.set), seed: seedOf(values.seed), games: gamesOf(values.games) };
  const files = await readFiles(paths);
  const scenario = files.find(isScenario);
  if (scenario && files.length > 1) fail(refuse("DOMINOES.forecast.alone"), scenario.name);
  const answer = await (scenario ? forecastScenario(scenario, asked) : forecastLists(files, asked));
  console.log(values.json ? JSON.stringify(answer.result) : table(answer));
  return 0;
}
