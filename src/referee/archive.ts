import * as v from "valibot";
import { isRefusal, refuse, type Game, type GameTypes, type Refusal } from "../rules/game.ts";
import { damaged, type Reading } from "./reader.ts";
import { chainTo, entrySchema, parseJson, type Entry } from "./stored.ts";
import { notUndone } from "./undo.ts";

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

export function archived(entries: Entry[]): string {
  return JSON.stringify(entries.map((entry) => ({ ...entry, back: [] })));
}

/** Every entry of a game, from its archive's batches and the log at hand. */
export function history<T extends GameTypes>(
  game: Game<T>,
  reading: Reading<T>,
  batches: unknown,
): Entry<T>[] | Refusal {
  try {
    const schema = v.array(entrySchema(game));
    const old = Object.values(v.parse(v.record(v.string(), v.string()), batches ?? {}));
    const entries = [...old.flatMap((json) => parseJson(schema, json)), ...reading.entries];
    const byKey = new Map(entries.map((entry) => [entry.key, entry]));
    const chain = chainTo(reading.head.last, (key) => byKey.get(key));
    return chain[0]?.seq === 1 ? chain : refuse("DOMINOES.referee.archiveLost");
  } catch (error) {
    return damaged(error);
  }
}

/** The game's record, as `replay` reads it. */
export function recordOf<T extends GameTypes>(game: Game<T>, reading: Reading<T>, batches: unknown): object | Refusal {
  const entries = history(game, reading, batches);
  if (isRefusal(entries)) return entries;
  const setup = parseJson(v.looseObject({}), reading.stored.setup);
  return { format: 1, game: game.name, ...setup, steps: notUndone(entries).flatMap((entry) => entry.steps) };
}
