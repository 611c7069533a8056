import { existsSync, renameSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import open from "open";
import { SYSTEM_IDS } from "../sandbox/common/systems.ts";
import { startTable } from "../sandbox/server/server.ts";
import { readWorld, saveWorld, worldFile } from "../sandbox/server/world.ts";

const USUAL_PORT = 30066;

const HELP = `Usage: fvtt-dominoes play [OPTIONS]

Starts the practice table, a small stand-in for Foundry that runs the built module.

  --open              Open it in the browser, when run from a terminal
  --port N            Port on 127.0.0.1 (default: ${USUAL_PORT}, or any free one)
  --generation 13|14  The Foundry version to imitate (default: 14)
  --system NAME       ${SYSTEM_IDS.join(", ")} (default: plain)
  --neighbor          Turn on a second module that gets in the way
  --world FOLDER      Where the world is saved (default: .practice)
  --fresh             Set the saved world aside and start a new one
  --prefix PATH       Serve under a route prefix`;

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: {
      open: { type: "boolean" },
      port: { type: "string" },
      generation: { type: "string", default: "14" },
      system: { type: "string", default: "plain" },
      neighbor: { type: "boolean" },
      world: { type: "string", default: ".practice" },
      fresh: { type: "boolean" },
      prefix: { type: "string", default: "" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const generation = Number(values.generation);
  const port = Number(values.port ?? USUAL_PORT);
  const prefix = values.prefix.replace(/^\/|\/$/g, "");
  if (generation !== 13 && generation !== 14) throw new Error(`--generation is 13 or 14, not "${values.generation}".`);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new Error(`--port is a number from 0 to 65535, not "${values.port}".`);
  if (!SYSTEM_IDS.some((id) => id === values.system))
    throw new Error(`--system is one of ${SYSTEM_IDS.join(", ")}, not "${values.system}".`);
  if (!/^[\w/-]*$/.test(prefix))
    throw new Error(`--prefix takes letters, digits, "-", "_" and "/", not "${values.prefix}".`);

  const folder = resolve(values.world);
  const world = values.fresh ? undefined : readWorld(folder);
  let saving: NodeJS.Timeout | undefined;
  const save = (): void => {
    saving = undefined;
    saveWorld(folder, table.hub.setup.world);
  };
  const start = (at: number): ReturnType<typeof startTable> =>
    startTable({
      port: at,
      generation,
      system: values.system,
      neighbor: values.neighbor,
      prefix,
      world,
      example: world?.Scene?.length ? undefined : "skirmish",
      onTraffic: ({ kind }) => {
        if (kind === "write") saving ??= setTimeout(save, 250);
      },
    });
  const table = await start(port).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE" && values.port === undefined) return start(0);
    throw error;
  });
  try {
    const stopped = new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
    const file = worldFile(folder);
    if (values.fresh && existsSync(file)) renameSync(file, file.replace(/json$/, `${Date.now()}.json`));
    save();
    console.log(`The practice table is at ${table.url}`);
    console.log(`The first tab is the GM's; open another to join as a player. The world is saved in ${folder}.`);
    if (values.open && process.stdout.isTTY) await open(table.url);
    await stopped;
    clearTimeout(saving);
    save();
  } finally {
    await table.close();
  }
  return 0;
}
