import * as v from "valibot";
import { GAME_NAMES, UNDO_KINDS, type Game, type GameTypes, type Step, type UndoKind } from "../rules/game.ts";
import { wholeSchema } from "../rules/limits.ts";
import { patchSchema, type Patch } from "./patch.ts";

/** The version of everything in this file and of the games' states. docs/architecture.md describes it. */
export const FORMAT = 1;

/**
 * A game as it lies in a document's flags. Foundry merges objects and expands dotted keys, so whatever must be
 * replaced whole is a JSON string.
 */
export const storedSchema = v.object({
  format: v.literal(FORMAT),
  id: v.string(),
  game: v.picklist(GAME_NAMES),
  /** The id of the document that the game is played on. On any other, but for its archive, it is a mere copy. */
  host: v.optional(v.string()),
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
      /** A `Head`, as JSON. Absent until the claim has been opened. */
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
  /** The game is closed and its stacks and statuses are gone. */
  away: v.optional(v.boolean(), false),
});
export type Stored = v.InferOutput<typeof storedSchema>;

export type Book = Stored["books"][string];

export interface Head<T extends GameTypes = GameTypes> {
  /** Higher than that of every book opened before this one. */
  epoch: number;
  seq: number;
  /** The key of entry `seq`. */
  last: string;
  closed: boolean;
  state: T["state"];
}

export interface Entry<T extends GameTypes = GameTypes> {
  key: string;
  prev: string | null;
  /** Counts from 1. */
  seq: number;
  /** The id of the request, by which a repeat is known. */
  request: string;
  /** The user who sent it. */
  by: string;
  turn: number;
  undo: UndoKind;
  events: T["event"][];
  steps: Step[];
  /** Turns the state after this entry into the state before it. Emptied in the archive. */
  back: Patch;
  /** This entry is an undo: all entries from this `seq` up to it are void. */
  undoes?: number;
}

export function headSchema<T extends GameTypes>(game: Game<T>): v.GenericSchema<unknown, Head<T>> {
  const state: v.GenericSchema = game.schemas.state;
  return v.object({ epoch: wholeSchema(1), seq: wholeSchema(1), last: v.string(), closed: v.boolean(), state });
}

export function entrySchema<T extends GameTypes>(game: Game<T>): v.GenericSchema<unknown, Entry<T>> {
  return v.object({
    key: v.string(),
    prev: v.nullable(v.string()),
    seq: wholeSchema(1),
    request: v.string(),
    by: v.string(),
    turn: v.number(),
    undo: v.picklist(UNDO_KINDS),
    events: v.array(game.schemas.event),
    steps: v.array(v.looseObject({ do: v.string() })),
    back: patchSchema,
    undoes: v.optional(wholeSchema(1)),
  });
}

export function parseJson<Output>(schema: v.GenericSchema<unknown, Output>, json: string): Output {
  return v.parse(schema, JSON.parse(json), { abortEarly: true });
}

/** The entries that lead to `last`, oldest first, as far back as `find` has them. */
export function chainTo<T extends GameTypes>(last: string, find: (key: string) => Entry<T> | undefined): Entry<T>[] {
  const chain: Entry<T>[] = [];
  let entry = find(last);
  while (entry) {
    chain.push(entry);
    const before = entry.prev === null ? undefined : find(entry.prev);
    if (before && before.seq !== entry.seq - 1) throw new RangeError(`log entry ${entry.seq} is out of order`);
    entry = before;
  }
  return chain.reverse();
}
