import { basename } from "node:path";
import { parseArgs } from "node:util";
import { listsOfFile } from "../src/rules/forces/file.ts";
import type { ForceRow } from "../src/rules/forces/kind.ts";
import { readLists, type Source } from "../src/rules/forces/list.ts";
import { SKIRMISH_LIST, skirmishSetup } from "../src/rules/skirmish/force-list.ts";
import { isRefusal, type Refusal } from "../src/rules/game.ts";
import { seeded } from "../src/rules/random.ts";
import { forecast, type Forecast } from "../src/rules/skirmish/forecast.ts";
import { PRESETS } from "../src/rules/skirmish/options.ts";
import type { Profile } from "../src/rules/skirmish/profile.ts";
import { SET_SIZES } from "../src/rules/tiles/tile.ts";
import { readBytes, say } from "./input.ts";

const HELP = `Usage: fvtt-dominoes forecast FILE... [OPTIONS]

Plays a skirmish many times from force lists (CSV or .xlsx), and prints each side's chance to win,
its likely losses and the number of turns. A list with no side column is the side of its file's name.

Options:
  --seed N   A whole number. The same seed gives the same forecast (default 1)
  --set N    The set of dominoes: 6, 9 or 12 (default 6)
  --json     Print one line of JSON`;

const OPTIONS = {
  seed: { type: "string", default: "1" },
  set: { type: "string", default: "6" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function table({ games, margin, draws, sides, turns }: Forecast): string {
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
    say("DOMINOES.forecast.turns", { low: turns.low, high: turns.high, mean: turns.mean.toFixed(1) }),
    say("DOMINOES.forecast.margin", { games, margin: (100 * margin).toFixed(1) }),
    say("DOMINOES.forecast.caveat"),
  ].join("\n");
}

function fail({ refused, data }: Refusal, list?: string): never {
  const text = say(refused, data);
  throw new Error(list ? say("DOMINOES.forces.inList", { list, text }) : text);
}

async function rowsIn(paths: string[]): Promise<ForceRow<Profile>[]> {
  const sources: Source[] = [];
  for (const path of paths) {
    const bytes = await readBytes(path);
    const lists = isRefusal(bytes) ? bytes : await listsOfFile(basename(path), bytes);
    if (isRefusal(lists)) fail(lists, basename(path));
    sources.push(...lists);
  }
  return readLists(sources, SKIRMISH_LIST).flatMap(({ source, list }) => {
    if (isRefusal(list)) fail(list, source.name);
    for (const { key, items = [] } of list.notices) {
      console.error(say("DOMINOES.forces.inList", { list: source.name, text: say(key, { list: items.join(", ") }) }));
    }
    return list.rows;
  });
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals: paths } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help || !paths.length) {
    console[values.help ? "log" : "error"](HELP);
    return values.help ? 0 : 2;
  }
  const set = SET_SIZES.find((size) => `${size}` === values.set);
  if (!set) throw new Error(`--set must be 6, 9 or 12, not "${values.set}".`);
  if (!/^-?\d{1,15}$/.test(values.seed)) throw new Error(`--seed must be a whole number, not "${values.seed}".`);

  const rows = await rowsIn(paths);
  const games = forecast(skirmishSetup(rows, { ...PRESETS.asWritten, set }), seeded(Number(values.seed)));
  let step = games.next();
  while (!step.done) step = games.next();
  if (isRefusal(step.value)) fail(step.value);
  console.log(values.json ? JSON.stringify(step.value) : table(step.value));
  return 0;
}
