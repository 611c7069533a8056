import * as v from "valibot";
import { refuse, versionOf, type Outline, type GameTypes, type Refusal } from "../rules/game.ts";
import { describeIssue } from "../rules/limits.ts";
import { openedBooks } from "./books.ts";
import { unpack } from "./packing.ts";
import { openSlips, partedAfter, partedAt, readableOf, type Parted } from "./secrets/parted.ts";
import { NO_TRAILS, openClear, trailsSchema, type Opener, type Trails } from "./secrets/slips.ts";
import { joinEntry } from "./secrets/split.ts";
import { bookmarkSchema, chainTo, entrySchema, FORMAT, parseJson, storedSchema } from "./stored.ts";
import type { Bookmark, Entry, Head, Stored } from "./stored.ts";
import { isOutdated, upgraded } from "./upgrade.ts";

/** A game as one tab reads it. */
export interface Reading<T extends GameTypes = GameTypes> {
  /** In the game's current version. */
  stored: Stored;
  /** It was upgraded on reading, and the next claim must write it so. */
  outdated: boolean;
  head: Head<T>;
  /** The entries not yet moved to the archive, oldest first. */
  entries: Entry<T>[];
  /** The same entries as they are stored, and the secrets of the snapshot that they go on from. */
  written: Entry<T>[];
  trails: Trails;
  /** The game after each of them, and after the one before them, by key. */
  parteds: ReadonlyMap<string | null, Parted<T>>;
  /** That of the head. */
  parted: Parted<T>;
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

/** An entry with the JSON that it was read from and, once they are known, what it tells and leads to. */
interface Read<T extends GameTypes> {
  json: string;
  written: Entry<T>;
  known?: { entry: Entry<T>; from: Parted<T>; parted: Parted<T> };
}

/** The snapshot that a log goes on from. */
interface Base<T extends GameTypes> {
  text?: string;
  json?: string;
  trails: Trails;
  parted: Parted<T>;
}

const isOpen = ({ shut }: Parted): boolean => !Object.keys(shut).length;

/** Turns what is stored into a game, working out only what is new since the last time. Throws on damage. */
export class Reader<T extends GameTypes> {
  readonly #entrySchema;
  #known = new Map<string, Read<T>>();
  #base?: Base<T>;
  #head?: Head<T>;
  /** The last bookmark read under an opened claim. */
  #counted: { json: string; bookmark: Bookmark } | null = null;

  constructor(
    private readonly game: Outline<T>,
    private readonly opener: Opener = openClear,
  ) {
    this.#entrySchema = entrySchema(game);
  }

  read(given: Stored): Reading<T> {
    const outdated = isOutdated(this.game, given);
    const stored = outdated ? upgraded(this.game, given) : given;
    const json = stored.books[stored.claim]?.head;
    if (json !== undefined && json !== this.#counted?.json) {
      this.#counted = { json, bookmark: parseJson(bookmarkSchema, json) };
    }
    let bookmark = this.base(stored);
    const { entries, written, trails, parteds } = this.#chain(stored, bookmark.last);
    const last = entries.at(-1);
    if (last?.seq !== bookmark.seq) throw new RangeError(`log entry ${bookmark.seq} is missing`);
    // A tab that loads in the middle of a hand-over cannot tell whether the newest entry came too late to count.
    if (!this.#counted && last.prev !== null) {
      bookmark = { ...bookmark, seq: bookmark.seq - 1, last: last.prev };
      entries.pop();
      written.pop();
    }
    const parted = parteds.get(bookmark.last);
    if (!parted) throw new RangeError(`the state after ${bookmark.last} is missing`);
    return { stored, outdated, head: this.#headAt(bookmark, parted.state), entries, written, trails, parteds, parted };
  }

  /** The next reading tries again what could not be opened. */
  retry(): void {
    if (this.#base && !isOpen(this.#base.parted)) this.#base = undefined;
    for (const read of this.#known.values()) if (read.known && !isOpen(read.known.parted)) read.known = undefined;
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

  #chain(stored: Stored, last: string): Pick<Reading<T>, "entries" | "written" | "trails" | "parteds"> {
    const known = new Map<string, Read<T>>();
    const written = chainTo(last, (key) => {
      const json = stored.log[key];
      // A deposed tab may write back an entry that has since been archived.
      if (json === undefined || key in stored.snapshots) return undefined;
      const old = this.#known.get(key);
      const read = old?.json === json ? old : { json, written: parseJson(this.#entrySchema, json) };
      known.set(key, read);
      return read.written;
    });
    this.#known = known;
    const first = written[0]?.prev ?? null;
    const base = this.#baseAt(stored, first);
    const parteds = new Map([[first, base.parted]]);
    const entries: Entry<T>[] = [];
    let { parted } = base;
    for (const read of [...known.values()].reverse()) {
      const isCurrent = read.known && (read.known.from === parted || isOpen(read.known.parted));
      read.known = (isCurrent && read.known) || this.#workOut(read.written, parted);
      parted = read.known.parted;
      parteds.set(read.written.key, parted);
      entries.push(read.known.entry);
    }
    return { entries, written, trails: base.trails, parteds };
  }

  #workOut(written: Entry<T>, from: Parted<T>): NonNullable<Read<T>["known"]> {
    const opened = openSlips(written, this.opener);
    return {
      from,
      entry: joinEntry(written, readableOf(opened)),
      parted: partedAfter(this.game, from, written, opened),
    };
  }

  #baseAt(stored: Stored, key: string | null): Base<T> {
    const [text, json] = key === null ? [] : [stored.snapshots[key], stored.trails[key]];
    if (key !== null && text === undefined) throw new RangeError(`the state after ${key} is missing`);
    if (this.#base && this.#base.text === text && this.#base.json === json) return this.#base;
    const trails = json === undefined ? NO_TRAILS : parseJson(trailsSchema, json);
    const open: unknown = text === undefined ? undefined : JSON.parse(unpack(text));
    this.#base = { text, json, trails, parted: partedAt(this.game, open, trails, this.opener) };
    return this.#base;
  }
}
