import * as v from "valibot";
import { GAME_NAMES, UNDO_KINDS, type Outline, type GameTypes, type Step, type UndoKind } from "../rules/game.ts";
import { wholeSchema } from "../rules/limits.ts";
import { patchSchema, type Patch } from "./patch.ts";
import { locksSchema, slipSchema, type Locks, type Slip } from "./secrets/slips.ts";

/** The version of everything in this file. Each game's state has a version of its own. */
export const FORMAT = 3;

/**
 * A game as it lies in the flags of its journal entry. Foundry merges objects and expands dotted keys, so whatever must be
 * replaced whole is a JSON string.
 */
export const storedSchema = v.object({
  /** Format 2 held its secrets in the open log, and did not pack its snapshots. It is upgraded on reading. */
  format: v.picklist([2, FORMAT]),
  id: v.string(),
  game: v.picklist(GAME_NAMES),
  /** The version of the game's states, events and steps. */
  version: wholeSchema(1),
  /** The id of a wargame's encounter. The game names it, and not the other way round, so a copy of it is ordinary. */
  combat: v.optional(v.string()),
  /** The uuids of its tokens, noted when its encounter goes. */
  tokens: v.optional(v.array(v.string())),
  /** The set-up fields of the game's record, as JSON. */
  setup: v.string(),
  /** Images copied from the deck that the GM picked, by upright tile or `back`. */
  art: v.optional(v.record(v.string(), v.string()), {}),
  /** Names the one book that counts. */
  claim: v.string(),
  /** A tab writes only in the book of its own claim, so a late write from a deposed tab changes nothing that counts. */
  books: v.record(
    v.string(),
    v.object({
      user: v.optional(v.string()),
      /** A `Bookmark`, as JSON. Absent until the claim has been opened. */
      head: v.optional(v.string()),
      /** The last entry whose chat cards and effects are done. */
      followed: v.optional(wholeSchema(0), 0),
      /** A digest of the marks that a finished game has made. It then leaves the tokens alone. */
      settled: v.optional(v.string()),
      /** A `Loan`, as JSON. */
      loan: v.optional(v.string()),
    }),
  ),
  /** Each an `Entry`, as JSON. Only those reached from the head through `prev` count. */
  log: v.record(v.string(), v.string()),
  /** The open state after the last archived entry, as packed JSON, by that entry's key. The log goes on from it. */
  snapshots: v.optional(v.record(v.string(), v.string()), {}),
  /** The `Trails` of a snapshot that has secrets, as JSON, by the same key. */
  trails: v.optional(v.record(v.string(), v.string()), {}),
  /** The keys of a game that has ended, as JSON, by id. */
  published: v.optional(v.record(v.string(), v.string()), {}),
  /** The game is closed and its stacks and statuses are gone. */
  away: v.optional(v.boolean(), false),
});
export type Stored = v.InferOutput<typeof storedSchema>;

export type Book = Stored["books"][string];

export const bookmarkSchema = v.object({
  /** Higher than that of every book opened before this one. */
  epoch: wholeSchema(1),
  seq: wholeSchema(1),
  /** The key of entry `seq`. */
  last: v.string(),
  closed: v.boolean(),
});
/** How far a book has got in the log. */
export type Bookmark = v.InferOutput<typeof bookmarkSchema>;

export interface Head<T extends GameTypes = GameTypes> extends Bookmark {
  state: T["state"];
}

export interface Entry<T extends GameTypes = GameTypes> {
  key: string;
  prev: string | null;
  /** Counts from 1. */
  seq: number;
  /** The id of the request, by which a repeat is known. Emptied in the archive. */
  request: string;
  /** The user who sent it. */
  by: string;
  turn: number;
  undo: UndoKind;
  events: T["event"][];
  steps: Step[];
  /** Turns the open state before this entry into that after it. Emptied in the archive. */
  changes: Patch;
  /** This entry is an undo: all entries from this `seq` up to it are void. */
  undoes?: number;
  /** This side started afresh here, so its earlier secrets may stay sealed for good. */
  afresh?: string;
  /** As it is stored: its secrets, by part. */
  parts?: Record<string, Slip>;
  /** All the game's locks, if this entry changes one. */
  locks?: Locks;
  /** As it is read: the parts that this tab could not put back into its events and steps. */
  shut?: string[];
}

/** An entry of any game in any version. */
export const anyEntrySchema = v.object({
  key: v.string(),
  prev: v.nullable(v.string()),
  seq: wholeSchema(1),
  request: v.string(),
  by: v.string(),
  turn: v.number(),
  undo: v.picklist(UNDO_KINDS),
  events: v.array(v.looseObject({ type: v.string() })),
  steps: v.array(v.looseObject({ do: v.string() })),
  changes: patchSchema,
  undoes: v.optional(wholeSchema(1)),
  afresh: v.optional(v.string()),
  parts: v.optional(v.record(v.string(), slipSchema)),
  locks: v.optional(locksSchema),
});

export function entrySchema<T extends GameTypes>(game: Outline<T>): v.GenericSchema<unknown, Entry<T>> {
  return v.object({ ...anyEntrySchema.entries, events: v.array(game.schemas.event) });
}

export function parseJson<Output>(schema: v.GenericSchema<unknown, Output>, json: string): Output {
  return v.parse(schema, JSON.parse(json), { abortEarly: true });
}

/** The entries that lead to `last`, oldest first, as far back as `find` has them. */
export function chainTo<Link extends Pick<Entry, "prev" | "seq">>(
  last: string,
  find: (key: string) => Link | undefined,
): Link[] {
  const chain: Link[] = [];
  let entry = find(last);
  while (entry) {
    chain.push(entry);
    const before = entry.prev === null ? undefined : find(entry.prev);
    if (before && before.seq !== entry.seq - 1) throw new RangeError(`log entry ${entry.seq} is out of order`);
    entry = before;
  }
  return chain.reverse();
}
