import type { GameTypes } from "../../rules/game.ts";
import { batchOf, overflow } from "../archive.ts";
import type { Reading } from "../reader.ts";
import type { ReconcilerParts } from "./parts.ts";
import { snapshotAfter } from "./snapshot.ts";
import type { Writes } from "./writes.ts";

/** Moves old entries to the archive, and drops what deposed tabs left behind. */
export function* trimWrites<T extends GameTypes, Content>(
  parts: ReconcilerParts<T, Content>,
  reading: Reading<T>,
  followed: number,
): Writes {
  const { store, followers, game, secrets } = parts;
  const { stored, entries, written } = reading;
  const old = overflow(reading, followed);
  const last = old.at(-1);
  if (last) yield followers.archive(last.key, batchOf(stored.version, written.slice(0, old.length)));
  const kept = entries.slice(old.length);
  const keptKeys = new Set(kept.map((entry) => entry.key));
  const removed = [
    ...Object.keys(stored.log).flatMap((key) => (keptKeys.has(key) ? [] : `log.${key}`)),
    ...Object.keys(stored.snapshots).flatMap((key) => (key === kept[0]?.prev ? [] : `snapshots.${key}`)),
    ...Object.keys(stored.trails).flatMap((key) => (key === kept[0]?.prev ? [] : `trails.${key}`)),
    ...Object.keys(stored.books).flatMap((key) => (key === stored.claim ? [] : `books.${key}`)),
  ];
  const snapshot = snapshotAfter(game, reading, old.length, secrets.vault?.box);
  if (removed.length) yield store.write(snapshot, removed);
}
