import * as v from "valibot";
import { versionOf, type Outline, type GameTypes, type Happenings } from "../rules/game.ts";
import { pack, unpack } from "./packing.ts";
import { difference, patched } from "./patch.ts";
import type { Trails } from "./secrets/slips.ts";
import { splitEntry, splitState, wholeOf } from "./secrets/split.ts";
import { anyEntrySchema, entrySchema, FORMAT, parseJson, type Entry, type Stored } from "./stored.ts";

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

/** The parts of a snapshot that was stored whole. */
function trailsOf(key: string, own: Record<string, unknown>): Trails {
  const parts = Object.entries(own).map(([part, each]) => [part, [{ at: key, slip: { clear: wholeOf(each) } }]]);
  return { locks: {}, parts: Object.fromEntries(parts) };
}

export function isOutdated(game: Pick<Outline, "upgrades">, { format, version }: Stored): boolean {
  return format < FORMAT || version < versionOf(game);
}

/**
 * A stored game in its current format and version. Patches address the shape of their own version, so each state is
 * rebuilt and upgraded, and the differences are taken anew. That keeps undo whole. Secrets that were stored in the open
 * go to their parts, which the reconciler then seals. Throws on damage.
 */
export function upgraded<T extends GameTypes>(game: Outline<T>, stored: Stored): Stored {
  const isWhole = stored.format !== FORMAT;
  const olds = new Map<string | null, unknown>([[null, undefined]]);
  const news = new Map<string | null, unknown>();
  const snapshots: Stored["snapshots"] = {};
  const trails = { ...stored.trails };
  for (const [key, text] of Object.entries(stored.snapshots)) {
    olds.set(key, JSON.parse(isWhole ? text : unpack(text)));
    const state = upgradedState(game, stored.version, olds.get(key));
    news.set(key, state);
    const { open, own } = isWhole ? splitState(game, state) : { open: state, own: {} };
    snapshots[key] = pack(JSON.stringify(open));
    if (Object.keys(own).length) trails[key] = JSON.stringify(trailsOf(key, own));
  }
  const log: Stored["log"] = {};
  const entries = Object.values(stored.log).map((json) => parseJson(anyEntrySchema, json));
  for (const old of entries.sort((one, other) => one.seq - other.seq)) {
    // What a deposed tab wrote late may follow from an entry that is long gone.
    if (!olds.has(old.prev)) continue;
    olds.set(old.key, patched(olds.get(old.prev), old.changes));
    const [before, after] = [news.get(old.prev), upgradedState(game, stored.version, olds.get(old.key))];
    news.set(old.key, after);
    const entry = upgradedEntry(game, stored.version, old, olds.get(old.key));
    log[old.key] = JSON.stringify(
      isWhole ? splitEntry(game, entry, before, after) : { ...entry, changes: difference(before, after) },
    );
  }
  return { ...stored, format: FORMAT, version: versionOf(game), snapshots, trails, log };
}
