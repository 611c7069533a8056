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
import { isBriefing } from "../rules/secrecy.ts";
import { damaged, type Reading } from "./reader.ts";
import { openSlips, readableOf } from "./secrets/parted.ts";
import { openClear, type Opener } from "./secrets/slips.ts";
import { joinEntry } from "./secrets/split.ts";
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
  const archived = entries.map((entry) => ({ ...entry, request: "", changes: [], locks: undefined }));
  return JSON.stringify({ version, entries: archived });
}

/** As they are stored. Throws on damage. */
export function entriesIn<T extends GameTypes>(game: Outline<T>, json: string, state: T["state"]): Entry<T>[] {
  const { version, entries } = parseJson(batchSchema, json);
  return entries.map((entry) => upgradedEntry(game, version, entry, state));
}

/** Every entry of a game, from its archive's batches and the log at hand. */
export function history<T extends GameTypes>(
  game: Outline<T>,
  reading: Reading<T>,
  batches: unknown,
  opener: Opener = openClear,
): Entry<T>[] | Refusal {
  try {
    const old = Object.values(v.parse(v.record(v.string(), v.string()), batches ?? {}));
    const archived = old.flatMap((json) => entriesIn(game, json, reading.head.state));
    const opened = archived.map((entry) => joinEntry(entry, readableOf(openSlips(entry, opener))));
    const entries = [...opened, ...reading.entries];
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

/** The parts that a record lacks. A briefing has no steps, and a side that started afresh does without its old ones. */
function stillShut(entries: Entry[]): Set<string> {
  const parts = new Set<string>();
  for (const { shut = [], afresh = "" } of entries) {
    parts.delete(afresh);
    for (const part of shut) if (!isBriefing(part)) parts.add(part);
  }
  return parts;
}

/** The game's record, as `replay` reads it. */
export function recordOf<T extends GameTypes>(
  game: Outline<T>,
  reading: Reading<T>,
  batches: unknown,
  opener?: Opener,
): GameRecord | Refusal {
  const entries = history(game, reading, batches, opener);
  if (isRefusal(entries)) return entries;
  const parts = game.secrecy?.parts(reading.head.state) ?? {};
  const [shut] = stillShut(entries);
  if (shut) return refuse("DOMINOES.referee.recordSealed", { name: parts[shut]?.name ?? shut });
  const setup = parseJson(v.looseObject({}), reading.stored.setup);
  const steps = notUndone(entries).flatMap((entry) => entry.steps.map((step) => game.recordStep(step)));
  return { format: 1, game: game.name, ...setup, steps };
}
