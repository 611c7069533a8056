import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { install, installFolder } from "../cli/install.ts";
import { MODULE_FOLDER } from "../sandbox/server/paths.ts";
import { buildModule, filesIn } from "./module.ts";

const SOURCES = ["src", "styles", "templates", "lang", "assets"];
const HELP = `Usage: npm run dev -- FOLDER

Builds the module into Foundry's user data folder, and again whenever a source file changes.
FOLDER can also be given as the environment variable FOUNDRY_DATA.`;

/** Writes only the files that differ, and in place, because Foundry reloads each file that it sees change. */
function sync(target: string): string[] {
  const built = filesIn(MODULE_FOLDER).map((file) => relative(MODULE_FOLDER, file));
  const changed = built.filter((path) => {
    const [content, copy] = [readFileSync(join(MODULE_FOLDER, path)), join(target, path)];
    if (existsSync(copy) && readFileSync(copy).equals(content)) return false;
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, content);
    return true;
  });
  for (const file of filesIn(target)) if (!built.includes(relative(target, file))) rmSync(file);
  return changed;
}

/** One watcher a folder: Node's recursive one, on Linux, loses a file that an editor saves by renaming. */
function nextEdit(): Promise<void> {
  const folders = SOURCES.flatMap((root) => [
    root,
    ...readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map((entry) => join(entry.parentPath, entry.name)),
  ]);
  return new Promise((resolve) => {
    const watchers = ["module.json", ...folders].map((path) =>
      watch(path, () => {
        for (const watcher of watchers) watcher.close();
        setTimeout(resolve, 100);
      }),
    );
  });
}

async function rebuild(target: string): Promise<void> {
  await buildModule();
  const changed = sync(target);
  if (changed.length > 0) console.log(`Updated ${changed.join(", ")}`);
  if (changed.some((path) => path.endsWith(".js"))) console.log("Scripts changed: reload Foundry's page.");
}

async function develop(folder: string): Promise<never> {
  const target = installFolder(folder);
  let edit = nextEdit();
  await buildModule();
  install(target);
  console.log(`Installed in ${target}. Start Foundry with --hotReload. Watching for changes.`);
  for (;;) {
    await edit;
    edit = nextEdit();
    await rebuild(target).catch((error: Error) => console.error(`Not updated: ${error.message}`));
  }
}

const folder = process.argv[2] ?? process.env.FOUNDRY_DATA;
if (folder === "--help") console.log(HELP);
else {
  console.error(folder ? await develop(folder).catch((error: Error) => error.message) : HELP);
  process.exit(folder ? 1 : 2);
}
