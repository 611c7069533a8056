import { existsSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { parseArgs } from "node:util";
import { isRefusal, type GameName, type Refusal } from "../src/rules/game.ts";
import { filmOf } from "../src/rules/records/film.ts";
import { replay } from "../src/rules/records/replay.ts";
import { t, translateWith } from "../src/wording/text.ts";
import { ENGLISH, readText, say } from "./input.ts";
import { pageOf } from "./report-page.ts";

const HELP = `Usage: fvtt-dominoes report FILE [--out PATH] [--force] [--secrets]

Writes the record of a game of Skirmish or Orders as a battle report: one HTML file that needs nothing else.

  -o, --out PATH   The file to write, or a folder for it. By default it is beside the record, with the same name.
  -f, --force      Replace that file if it exists
      --secrets    Show hidden figures, and the orders of an unfinished battle. By default it has what players may see.`;

const OPTIONS = {
  out: { type: "string", short: "o" },
  force: { type: "boolean", short: "f", default: false },
  secrets: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
} as const;

function failure(place: string, { refused, data }: Refusal): Error {
  return new Error(`${place}: ${say(refused, data)}`);
}

/** Throws unless the file is a legal record of a wargame, and no larger than can be told. */
async function readRecord(path: string): Promise<{ game: Exclude<GameName, "synergy">; record: unknown }> {
  const text = await readText(path);
  if (isRefusal(text)) throw failure(path, text);
  const result = replay(text);
  if ("refusal" in result) throw failure(result.step ? `${path}, step ${result.step}` : path, result.refusal);
  const record = JSON.parse(text) as { game: GameName };
  if (record.game === "synergy") throw failure(path, { refused: "DOMINOES.report.noBattle" });
  translateWith(() => ENGLISH);
  const film = filmOf(record, { gm: false, say: t });
  if (isRefusal(film)) throw failure(path, film);
  return { game: record.game, record };
}

function targetOf(path: string, out: string | undefined): string {
  const { dir, name } = parse(path);
  if (out === undefined) return join(dir, `${name}.html`);
  return statSync(out, { throwIfNoEntry: false })?.isDirectory() ? join(out, `${name}.html`) : out;
}

function write(target: string, page: string, force: boolean): void {
  try {
    writeFileSync(target, page, { flag: force ? "w" : "wx" });
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const why =
      code === "EEXIST" ? "It exists already. Add --force to replace it, or choose another with --out." : message;
    throw new Error(`${target} was not written. ${why}`, { cause });
  }
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [path] = positionals;
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (path === undefined || positionals.length > 1) {
    console.error(HELP);
    return 2;
  }
  const { game, record } = await readRecord(path);
  const target = targetOf(path, values.out);
  if (existsSync(target) && realpathSync(target) === realpathSync(path)) {
    throw new Error(`${target} is the record itself. Choose another file with --out.`);
  }
  write(target, await pageOf(game, record, values.secrets), values.force);
  console.log(`Wrote ${target}`);
  return 0;
}
