import * as v from "valibot";
import { refuse, type Game, type GameTypes, type Refusal } from "../rules/game.ts";
import { describeIssue } from "../rules/limits.ts";
import { patched } from "./patch.ts";
import {
  chainTo,
  entrySchema,
  FORMAT,
  headSchema,
  parseJson,
  storedSchema,
  type Book,
  type Entry,
  type Head,
  type Stored,
} from "./stored.ts";

/** A game as one tab reads it. */
export interface Reading<T extends GameTypes = GameTypes> {
  stored: Stored;
  head: Head<T>;
  /** The entries not yet moved to the archive, oldest first. */
  entries: Entry<T>[];
}

export function damaged(error: unknown): Refusal {
  const cause = v.isValiError(error) ? describeIssue(error.issues) : String(error);
  return refuse("DOMINOES.referee.damaged", { cause });
}

export function readStored(raw: unknown): Stored | Refusal {
  if (v.is(v.object({ format: v.pipe(v.number(), v.minValue(FORMAT + 1)) }), raw)) {
    return refuse("DOMINOES.referee.newer", { format: raw.format });
  }
  const parsed = v.safeParse(storedSchema, raw, { abortEarly: true });
  return parsed.success ? parsed.output : damaged(new v.ValiError(parsed.issues));
}

/** Turns what is stored into a game, parsing only what changed since the last time. Throws on damage. */
export class Reader<T extends GameTypes> {
  readonly #headSchema;
  readonly #entrySchema;
  readonly #stateSchema;
  #entries = new Map<string, Entry<T>>();
  /** The last head read under an opened claim. */
  #counted: { json: string; head: Head<T> } | null = null;

  constructor(game: Game<T>) {
    this.#headSchema = headSchema(game);
    this.#entrySchema = entrySchema(game);
    this.#stateSchema = game.schemas.state;
  }

  read(stored: Stored): Reading<T> {
    const json = stored.books[stored.claim]?.head;
    if (json !== undefined && json !== this.#counted?.json) {
      this.#counted = { json, head: parseJson(this.#headSchema, json) };
    }
    const head = this.base(stored);
    const entries = this.#chain(stored, head.last);
    const last = entries.at(-1);
    if (last?.seq !== head.seq) throw new RangeError(`log entry ${head.seq} is missing`);
    if (this.#counted || last.prev === null) return { stored, head, entries };
    // A tab that loads in the middle of a hand-over cannot tell whether the newest entry came too late to count.
    const state = v.parse(this.#stateSchema, patched(head.state, [last.back]));
    return { stored, head: { ...head, seq: head.seq - 1, last: last.prev, state }, entries: entries.slice(0, -1) };
  }

  /** What a new claim goes on from: the game as it stood when the claim was written, or else the newest book. */
  base(stored: Stored): Head<T> {
    const head = this.#counted?.head ?? this.#books(stored)[0]?.head;
    if (!head) throw new RangeError("no state is stored");
    return head;
  }

  /** Earlier claims may yet be opened, so each of them leaves room. */
  nextEpoch(stored: Stored): number {
    return (this.#books(stored)[0]?.head.epoch ?? 0) + Object.values(stored.books).filter(({ head }) => !head).length;
  }

  newestBook(stored: Stored): Book | undefined {
    return this.#books(stored)[0]?.book;
  }

  /** The opened books, newest first. Of two opened at once, the one that was played on counted. */
  #books(stored: Stored): { book: Book; head: Head<T> }[] {
    return Object.entries(stored.books)
      .flatMap(([claim, book]) => {
        if (book.head === undefined) return [];
        const head = parseJson(this.#headSchema, book.head);
        return [{ book, head, rank: head.epoch + (head.last.startsWith(claim) ? 0.5 : 0) }];
      })
      .sort((one, other) => other.rank - one.rank);
  }

  #chain(stored: Stored, last: string): Entry<T>[] {
    const known = this.#entries;
    const kept = new Map<string, Entry<T>>();
    const chain = chainTo<T>(last, (key) => {
      const json = stored.log[key];
      if (json === undefined) return undefined;
      const entry = known.get(json) ?? parseJson(this.#entrySchema, json);
      kept.set(json, entry);
      return entry;
    });
    this.#entries = kept;
    return chain;
  }
}
