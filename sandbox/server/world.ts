import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { randomID } from "../common/data.ts";
import { SEATS, type StartingWorld } from "../common/protocol.ts";
import { complete, type World, WORLD_TYPES } from "../common/schema.ts";

export function newWorld(start: StartingWorld = {}): World {
  const users = start.User ?? [];
  const unseated = Object.values(SEATS).filter((seat) => !users.some(({ _id }) => _id === seat._id));
  const given: StartingWorld = { ...start, User: [...users, ...unseated] };
  const lists = WORLD_TYPES.map((type) => [
    type,
    (given[type] ?? []).map((data) => complete(type, { _id: randomID(), ...data })),
  ]);
  return Object.fromEntries(lists) as World;
}

export function worldFile(folder: string): string {
  return join(folder, "world.json");
}

export function readWorld(folder: string): StartingWorld | undefined {
  const file = worldFile(folder);
  if (!existsSync(file)) return undefined;
  try {
    return newWorld(JSON.parse(readFileSync(file, "utf8")) as StartingWorld);
  } catch (cause) {
    throw new Error(`${file} is not a saved world (${String(cause)}). Use --fresh to set it aside.`, { cause });
  }
}

/** Writes beside the file and renames, so that a crash leaves the last whole world. */
export function saveWorld(folder: string, world: World): void {
  const file = worldFile(folder);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${file}.new`, JSON.stringify(world));
  renameSync(`${file}.new`, file);
}
