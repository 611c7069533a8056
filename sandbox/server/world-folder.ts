import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { lock } from "proper-lockfile";
import type { StartingWorld } from "../common/protocol.ts";
import type { World } from "../common/schema.ts";
import { newWorld } from "./world.ts";

/** A running table renews its lock each second. A newcomer waits long enough for a killed table's lock to lapse. */
const LOCK = { update: 1_000, stale: 3_000, retries: { retries: 18, factor: 1, minTimeout: 250 } };

function cannotSave(folder: string, cause: unknown): Error {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
  return new Error(`The world cannot be saved in ${folder}: ${reason}.`, { cause });
}

/** The folder in which one table at a time keeps its world. */
export class WorldFolder {
  readonly #file: string;
  #saved?: { json: string; stamp: number | undefined };

  private constructor(
    readonly path: string,
    readonly unlock: () => Promise<void>,
  ) {
    this.#file = join(path, "world.json");
  }

  /** `onLost` is called if the folder is removed, or another table takes it while this process is suspended. */
  static async lock(path: string, onLost: (error: Error) => void): Promise<WorldFolder> {
    const onCompromised = (cause: Error): void =>
      onLost(new Error(`${path} was removed, or taken by another practice table. This one has stopped.`, { cause }));
    try {
      mkdirSync(path, { recursive: true });
      const release = await lock(path, { ...LOCK, lockfilePath: join(path, "world.lock"), onCompromised });
      // A lock that was lost cannot be released, and one that is left behind lapses.
      return new WorldFolder(path, () => release().catch(() => undefined));
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code !== "ELOCKED") throw cannotSave(path, cause);
      throw new Error(`Another practice table is using ${path}. Stop it, or give this one its own --world FOLDER.`, {
        cause,
      });
    }
  }

  read(): World | undefined {
    if (!existsSync(this.#file)) return undefined;
    try {
      return newWorld(JSON.parse(readFileSync(this.#file, "utf8")) as StartingWorld);
    } catch (cause) {
      throw new Error(`${this.#file} is not a saved world (${String(cause)}). Use --fresh to set it aside.`, { cause });
    }
  }

  /** Keeps the saved world under a dated name. */
  setAside(): void {
    if (existsSync(this.#file)) renameSync(this.#file, join(this.path, `world.${Date.now()}.json`));
  }

  /** Saves the world, or else puts it back as it was last saved, and throws. */
  commit(world: World): void {
    try {
      this.#write(JSON.stringify(world));
    } catch (cause) {
      if (this.#saved) Object.assign(world, JSON.parse(this.#saved.json));
      throw cannotSave(this.path, cause);
    }
  }

  /** Writes beside the file and renames, so that a crash leaves the last whole world. */
  #write(json: string): void {
    // A table that wakes from suspension may get a write before it learns that its lock is lost.
    const stamp = this.#stamp();
    if (this.#saved && stamp && stamp !== this.#saved.stamp) throw new Error("another program has changed world.json");
    writeFileSync(`${this.#file}.new`, json, { flush: true });
    renameSync(`${this.#file}.new`, this.#file);
    this.#saved = { json, stamp: this.#stamp() };
  }

  #stamp(): number | undefined {
    return statSync(this.#file, { throwIfNoEntry: false })?.mtimeMs;
  }
}
