import { once } from "node:events";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import open from "open";
import { SYSTEM_IDS } from "../sandbox/common/systems.ts";
import type { World } from "../sandbox/common/schema.ts";
import { type RunningTable, startTable, type TableOptions } from "../sandbox/server/server.ts";
import { WorldFolder } from "../sandbox/server/world-folder.ts";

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

/** With no port given, it takes the usual one if that is free. */
async function listen(options: TableOptions): Promise<RunningTable> {
  try {
    return await startTable({ ...options, port: options.port ?? USUAL_PORT });
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    if (isTaken && options.port === undefined) return startTable({ ...options, port: 0 });
    throw error;
  }
}

/** Saves each write, and tells the terminal when that begins to fail and when it works again. */
function savingIn(folder: WorldFolder): (world: World) => void {
  let failing = false;
  return (world) => {
    try {
      folder.commit(world);
    } catch (error) {
      if (!failing) console.error(`${(error as Error).message} Changes are refused until it can.`);
      failing = true;
      throw error;
    }
    if (failing) console.log("The world is being saved again.");
    failing = false;
  };
}

interface PlayOptions {
  folder: string;
  fresh?: boolean;
  openBrowser?: boolean;
  table: TableOptions;
}

/** Runs the table until the process is told to stop. */
async function play(options: PlayOptions): Promise<void> {
  const stopping = new AbortController();
  const stopped = once(stopping.signal, "abort");
  const folder = await WorldFolder.lock(options.folder, (error) => stopping.abort(error));
  let table: RunningTable | undefined;
  try {
    const world = options.fresh ? undefined : folder.read();
    const example = world?.Scene.length ? undefined : "scenarios";
    table = await listen({ ...options.table, world, example, commit: savingIn(folder) });
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopping.abort(null));
    if (options.fresh) folder.setAside();
    folder.commit(table.hub.setup.world);
    console.log(`The practice table is at ${table.url}`);
    console.log(`The first tab is the GM's; open another to join as a player. The world is saved in ${folder.path}.`);
    if (options.openBrowser) await open(table.url);
    await stopped;
    if (stopping.signal.reason) throw stopping.signal.reason;
  } finally {
    await table?.close();
    await folder.unlock();
  }
}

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
  const port = values.port === undefined ? undefined : Number(values.port);
  const prefix = values.prefix.replace(/^\/|\/$/g, "");
  if (generation !== 13 && generation !== 14) throw new Error(`--generation is 13 or 14, not "${values.generation}".`);
  if (port !== undefined && (!Number.isInteger(port) || port < 0 || port > 65535)) {
    throw new Error(`--port is a number from 0 to 65535, not "${values.port}".`);
  }
  if (!SYSTEM_IDS.some((id) => id === values.system)) {
    throw new Error(`--system is one of ${SYSTEM_IDS.join(", ")}, not "${values.system}".`);
  }
  if (!/^[\w/-]*$/.test(prefix)) {
    throw new Error(`--prefix takes letters, digits, "-", "_" and "/", not "${values.prefix}".`);
  }

  await play({
    folder: resolve(values.world),
    fresh: values.fresh,
    openBrowser: values.open && process.stdout.isTTY,
    table: { port, generation, system: values.system, neighbor: values.neighbor, prefix },
  });
  return 0;
}
