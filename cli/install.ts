import { cpSync, existsSync, lstatSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { MODULE_FOLDER } from "../sandbox/server/paths.ts";

const HELP = `Usage: fvtt-dominoes install FOLDER

Copies the module into Foundry's user data folder, replacing an earlier copy.
FOLDER is the one that holds Config, Data and Logs; its Data or Data/modules folder will do too.`;

/** Where the module belongs, given Foundry's user data folder, its Data folder or its modules folder. */
export function installFolder(given: string): string {
  const folder = resolve(given);
  if (!existsSync(folder)) throw new Error(`${folder} does not exist.`);
  if (existsSync(join(folder, "Data"))) return join(folder, "Data/modules/dominoes");
  if (basename(folder) === "Data") return join(folder, "modules/dominoes");
  if (basename(folder) === "modules" && basename(dirname(folder)) === "Data") return join(folder, "dominoes");
  throw new Error(
    `${folder} has no Data folder. Foundry shows the right path as "User Data Path" in its configuration.`,
  );
}

function manifestIn(folder: string): { id?: string; version?: string } {
  const file = join(folder, "module.json");
  return existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as object) : {};
}

/** Replaces `target` with the built module, unless it holds something that an install did not put there. */
export function install(target: string): void {
  if (!manifestIn(MODULE_FOLDER).id) throw new Error('The module is not built. Run "npm run build" first.');
  const old = lstatSync(target, { throwIfNoEntry: false });
  if (old && (old.isSymbolicLink() || manifestIn(target).id !== "dominoes" || existsSync(join(target, ".git")))) {
    throw new Error(`${target} is not an installed copy of Dominoes, so it was left alone. Move it away first.`);
  }
  const staged = `${target}.installing`;
  rmSync(staged, { recursive: true, force: true });
  cpSync(MODULE_FOLDER, staged, { recursive: true });
  rmSync(target, { recursive: true, force: true });
  renameSync(staged, target);
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { help: { type: "boolean", short: "h" } },
  });
  const [folder] = positionals;
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (folder === undefined || positionals.length > 1) {
    console.error(HELP);
    return 2;
  }
  const target = installFolder(folder);
  install(target);
  console.log(`Installed Dominoes ${manifestIn(target).version} in ${target}`);
  console.log("Restart Foundry, open your world, and turn Dominoes on under Manage Modules.");
  return 0;
}
