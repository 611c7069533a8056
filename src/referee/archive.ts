import * as v from "valibot";
import {
  isRefusal,
  refuse,
  type Outline,
  type GameName,
  type GameTypes,
  type Refusal,
  type Step,
} from "../rules/game.ts";
import { wholeSchema } from "../rules/limits.ts";
import { damaged, type Reading } from "./reader.ts";
import { anyEntrySchema, chainTo, parseJson, type Entry } from "./stored.ts";
import { notUndone } from "./undo.ts";
import { upgradedEntry } from "./upgrade.ts";

/** Entries that stay at hand besides those of this turn and the last, for undo and for knowing repeats. */
const KEPT = 40;
const BATCH = 20;

/** Where the turn of the entry before `end` begins. */
function turnStart(entries: Entry[], end: number): number {
  const turn = entries[end - 1]?.turn;
  return entries.slice(0, end).findLastIndex((entry) => entry.turn !== turn) + 1;
}

/** The entries that are ready to move to the archive, once there are enough to be worth a write. */
export function overflow<T extends GameTypes>({ entries }: Reading<T>, followed: number): Entry<T>[] {
  const unfollowed = entries.findIndex((entry) => entry.seq > followed);
  const lastTurn = turnStart(entries, turnStart(entries, entries.length));
  const count = Math.min(unfollowed < 0 ? Infinity : unfollowed, lastTurn, entries.length - KEPT);
  return count >= BATCH ? entries.slice(0, count) : [];
}

const batchSchema = v.object({ version: wholeSchema(1), entries: v.array(anyEntrySchema) });

/** A batch stays in the version that it was written in, and is upgraded whenever it is read. */
export function batchOf(version: number, entries: Entry[]): string {
  return JSON.stringify({ version, entries: entries.map((entry) => ({ ...entry, request: "", changes: [] })) });
}

function entriesIn<T extends GameTypes>(game: Outline<T>, json: string, state: T["state"]): Entry<T>[] {
  const { version, entries } = parseJson(batchSchema, json);
  return entries.map((entry) => upgradedEntry(game, version, entry, state));
}

/** Every entry of a game, from its archive's batches and the log at hand. */
export function history<T extends GameTypes>(
  game: Outline<T>,
  reading: Reading<T>,
  batches: unknown,
): Entry<T>[] | Refusal {
  try {
    const old = Object.values(v.parse(v.record(v.string(), v.string()), batches ?? {}));
    const entries = [...old.flatMap((json) => entriesIn(game, json, reading.head.state)), ...reading.entries];
    const byKey = new Map(entries.map((entry) => [entry.key, entry]));
    const chain = chainTo(reading.head.last, (key) => byKey.get(key));
    return chain[0]?.seq === 1 ? chain : refuse("DOMINOES.referee.archiveLost");
  } catch (error) {
    return damaged(error);
  }
}

/** Its set-up fields differ from game to game. */
export interface GameRecord {
  format: 1;
  game: GameName;
  steps: Step[];
}

/** The game's record, as `replay` reads it. */
export function recordOf<T extends GameTypes>(
  game: Outline<T>,
  reading: Reading<T>,
  batches: unknown,
): GameRecord | Refusal {
  const entries = history(game, reading, batches);
  if (isRefusal(entries)) return entries;
  const setup = parseJson(v.looseObject({}), reading.stored.setup);
  const steps = notUndone(entries).flatMap((entry) => entry.steps.map((step) => game.recordStep(step)));
  return { format: 1, game: game.name, ...setup, steps };
}
