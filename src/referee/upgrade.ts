import * as v from "valibot";
import { versionOf, type Outline, type GameTypes, type Happenings } from "../rules/game.ts";
import { difference, patched } from "./patch.ts";
import { anyEntrySchema, entrySchema, parseJson, type Entry, type Stored } from "./stored.ts";

function upgradedState<T extends GameTypes>(game: Outline<T>, version: number, old: unknown): T["state"] {
  const state = game.upgrades.slice(version - 1).reduce((older, upgrade) => upgrade.state(older), old);
  return v.parse(game.schemas.state, state, { abortEarly: true });
}

export function upgradedEntry<T extends GameTypes>(
  game: Outline<T>,
  version: number,
  old: Entry,
  later: unknown,
): Entry<T> {
  const upgrades = game.upgrades.slice(version - 1);
  const { events, steps } = upgrades.reduce<Happenings>((older, upgrade) => upgrade.entry(older, later), old);
  return v.parse(entrySchema(game), { ...old, events, steps }, { abortEarly: true });
}

/**
 * A stored game in its current version. Patches address the shape of their own version, so each state is rebuilt and
 * upgraded, and the differences are taken anew. That keeps undo whole. Throws on damage.
 */
export function upgraded<T extends GameTypes>(game: Outline<T>, stored: Stored): Stored {
  const olds = new Map<string | null, unknown>([[null, undefined]]);
  const news = new Map<string | null, unknown>();
  const snapshots: Stored["snapshots"] = {};
  for (const [key, json] of Object.entries(stored.snapshots)) {
    olds.set(key, JSON.parse(json));
    news.set(key, upgradedState(game, stored.version, olds.get(key)));
    snapshots[key] = JSON.stringify(news.get(key));
  }
  const log: Stored["log"] = {};
  const entries = Object.values(stored.log).map((json) => parseJson(anyEntrySchema, json));
  for (const entry of entries.sort((one, other) => one.seq - other.seq)) {
    // What a deposed tab wrote late may follow from an entry that is long gone.
    if (!olds.has(entry.prev)) continue;
    olds.set(entry.key, patched(olds.get(entry.prev), entry.changes));
    news.set(entry.key, upgradedState(game, stored.version, olds.get(entry.key)));
    const changes = difference(news.get(entry.prev), news.get(entry.key));
    log[entry.key] = JSON.stringify({ ...upgradedEntry(game, stored.version, entry, olds.get(entry.key)), changes });
  }
  return { ...stored, version: versionOf(game), snapshots, log };
}
