import * as v from "valibot";
import { refuse, versionOf, type Outline, type GameTypes, type Refusal } from "../rules/game.ts";
import { describeIssue } from "../rules/limits.ts";
import { openedBooks } from "./books.ts";
import { patched } from "./patch.ts";
import { bookmarkSchema, chainTo, entrySchema, FORMAT, parseJson, storedSchema } from "./stored.ts";
import type { Bookmark, Entry, Head, Stored } from "./stored.ts";
import { upgraded } from "./upgrade.ts";

/** A game as one tab reads it. */
export interface Reading<T extends GameTypes = GameTypes> {
  /** In the game's current version. */
  stored: Stored;
  /** It was upgraded on reading, and the next claim must write it so. */
  outdated: boolean;
  head: Head<T>;
  /** The entries not yet moved to the archive, oldest first. */
  entries: Entry<T>[];
  /** The state after each of them, and after the one before them, by key. */
  states: ReadonlyMap<string | null, T["state"]>;
}

export function damaged(error: unknown): Refusal {
  const cause = v.isValiError(error) ? describeIssue(error.issues) : String(error);
  return refuse("DOMINOES.referee.damaged", { cause });
}

/** With a `game`, a newer version of that game is refused like a newer format. */
export function readStored(raw: unknown, game?: Pick<Outline, "upgrades">): Stored | Refusal {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), raw)) {
    return refuse("DOMINOES.referee.newer", { format: raw.format });
  }
  const parsed = v.safeParse(storedSchema, raw, { abortEarly: true });
  if (!parsed.success) return damaged(new v.ValiError(parsed.issues));
  const { format, version } = parsed.output;
  if (game && version > versionOf(game)) return refuse("DOMINOES.referee.newer", { format: `${format}.${version}` });
  return parsed.output;
}

/** An entry with the JSON that it was read from, and the state that it leads to once that is known. */
interface Read<T extends GameTypes> {
  json: string;
  entry: Entry<T>;
  state?: T["state"];
}

/** Turns what is stored into a game, working out only what is new since the last time. Throws on damage. */
export class Reader<T extends GameTypes> {
  readonly #entrySchema;
  #known = new Map<string, Read<T>>();
  #snapshot?: { json: string; state: T["state"] };
  #head?: Head<T>;
  /** The last bookmark read under an opened claim. */
  #counted: { json: string; bookmark: Bookmark } | null = null;

  constructor(private readonly game: Outline<T>) {
    this.#entrySchema = entrySchema(game);
  }

  read(given: Stored): Reading<T> {
    const outdated = given.version < versionOf(this.game);
    const stored = outdated ? upgraded(this.game, given) : given;
    const json = stored.books[stored.claim]?.head;
    if (json !== undefined && json !== this.#counted?.json) {
      this.#counted = { json, bookmark: parseJson(bookmarkSchema, json) };
    }
    let bookmark = this.base(stored);
    const { entries, states } = this.#chain(stored, bookmark.last);
    const last = entries.at(-1);
    if (last?.seq !== bookmark.seq) throw new RangeError(`log entry ${bookmark.seq} is missing`);
    // A tab that loads in the middle of a hand-over cannot tell whether the newest entry came too late to count.
    if (!this.#counted && last.prev !== null) {
      bookmark = { ...bookmark, seq: bookmark.seq - 1, last: last.prev };
      entries.pop();
    }
    return { stored, outdated, head: this.#headAt(bookmark, states.get(bookmark.last)), entries, states };
  }

  /** What a new claim goes on from: the game as it stood when the claim was written, or else the newest book. */
  base(stored: Stored): Bookmark {
    const bookmark = this.#counted?.bookmark ?? openedBooks(stored)[0]?.bookmark;
    if (!bookmark) throw new RangeError("no state is stored");
    return bookmark;
  }

  /** The same object for as long as nothing changes, so that nothing is redrawn. */
  #headAt(bookmark: Bookmark, state: T["state"]): Head<T> {
    const old = this.#head;
    if (old && old.state === state && old.last === bookmark.last && old.epoch === bookmark.epoch) return old;
    v.parse(this.game.schemas.state, state, { abortEarly: true });
    this.#head = { ...bookmark, state };
    return this.#head;
  }

  #chain(stored: Stored, last: string): Pick<Reading<T>, "entries" | "states"> {
    const known = new Map<string, Read<T>>();
    const entries = chainTo(last, (key) => {
      const json = stored.log[key];
      if (json === undefined) return undefined;
      const old = this.#known.get(key);
      const read = old?.json === json ? old : { json, entry: parseJson(this.#entrySchema, json) };
      known.set(key, read);
      return read.entry;
    });
    this.#known = known;
    const base = entries[0]?.prev ?? null;
    const states = new Map([[base, this.#stateAt(stored, base)]]);
    for (const read of [...known.values()].reverse()) {
      read.state ??= patched(states.get(read.entry.prev), read.entry.changes);
      states.set(read.entry.key, read.state);
    }
    return { entries, states };
  }

  #stateAt(stored: Stored, key: string | null): T["state"] {
    if (key === null) return undefined;
    const json = stored.snapshots[key];
    if (json === undefined) throw new RangeError(`the state after ${key} is missing`);
    if (json !== this.#snapshot?.json) this.#snapshot = { json, state: JSON.parse(json) };
    return this.#snapshot.state;
  }
}
