import { versionOf, type GameTypes, type Outline, type Refusal } from "../../rules/game.ts";
import { batchOf, entriesIn } from "../archive.ts";
import type { HouseCommand } from "../messages.ts";
import type { Followers, Store } from "../ports.ts";
import type { Reading } from "../reader.ts";
import type { Access } from "../secrets/access.ts";
import { isInPlay } from "../secrets/sealing.ts";
import type { Lockbox } from "../secrets/lockbox.ts";
import type { Slip, Trails } from "../secrets/slips.ts";
import { splitArchived } from "../secrets/split.ts";
import type { Entry } from "../stored.ts";
import type { Writes } from "./writes.ts";

export interface SealParts<T extends GameTypes> {
  game: Outline<T>;
  store: Store;
  secrets: Access<T>;
  followers: Pick<Followers<T, unknown>, "archive" | "batches">;
  send(command: HouseCommand): Promise<Refusal | null>;
}

/** Gives the slip as it should be stored, which is the same object if it is so already. */
type Rewrite = (part: string, at: string, slip: Slip) => Slip;

function rewrittenEntry<T extends GameTypes>(entry: Entry<T>, rewrite: Rewrite): Entry<T> | undefined {
  const old = Object.entries(entry.parts ?? {});
  const slips = old.map(([part, slip]) => [part, rewrite(part, entry.key, slip)] as const);
  if (slips.every(([, slip], index) => slip === old[index]?.[1])) return undefined;
  // A box that only covered for its side has nothing in it.
  const kept = slips.filter(([, slip]) => !("clear" in slip) || Object.keys(slip.clear).length);
  return { ...entry, parts: Object.fromEntries(kept) };
}

function rewrittenTrails({ locks, parts }: Trails, rewrite: Rewrite): Trails {
  const trails = Object.entries(parts).map(([part, trail]) => [
    part,
    trail.map(({ at, slip }) => ({ at, slip: rewrite(part, at, slip) })),
  ]);
  return { locks, parts: Object.fromEntries(trails) };
}

/** Keeps the secrets of a game in play sealed, as after an upgrade, and stores those of a finished one in the clear. */
export class SealSteps<T extends GameTypes> {
  /** What the archive was last gone through for. */
  #archiveDone = "";

  constructor(private readonly parts: SealParts<T>) {}

  *writes(reading: Reading<T>): Writes {
    const { game, secrets } = this.parts;
    const { parted, head } = reading;
    const names = Object.keys({ ...game.secrecy?.parts(head.state), ...parted.locks });
    const inPlay = isInPlay(game, reading);
    if (!(inPlay ? names : Object.keys(parted.locks)).length) return;
    if (!secrets.vault) yield secrets.loaded();
    const box = secrets.vault?.box;
    if (box) yield* inPlay ? this.#seal(reading, box) : this.#reveal(reading, box);
  }

  /** A late write may have changed the archive. */
  forget(): void {
    this.#archiveDone = "";
  }

  *#seal(reading: Reading<T>, box: Lockbox): Writes {
    const { locks, shut } = reading.parted;
    const parts = this.parts.game.secrecy?.parts(reading.head.state) ?? {};
    const keyless = new Set<string>();
    const seal: Rewrite = (part, at, slip) => {
      if (!("clear" in slip)) return slip;
      const key = box.keyOf(locks[part]);
      if (!key && parts[part] && !shut[part]) keyless.add(part);
      return key ? box.sealSlip(key, at, slip.clear, "long") : slip;
    };
    const held = Object.values(locks).flatMap((lock) => box.keyOf(lock)?.id ?? []);
    yield* this.#rewrite(reading, seal, ["sealed", ...held].join());
    if (!keyless.size) return;
    this.forget();
    yield this.parts.send({ do: "lock", parts: [...keyless] }).then((refusal) => {
      if (refusal) throw new Error(refusal.refused);
    });
  }

  /** The keys go first, in one write. Whatever a crash or a deposed tab leaves sealed can then be read by all. */
  *#reveal(reading: Reading<T>, box: Lockbox): Writes {
    const { store, secrets } = this.parts;
    while (secrets.seeking) yield secrets.news();
    const ids = Object.values(reading.parted.locks).flatMap(({ key, former }) => [key, ...former]);
    const keys = ids.flatMap((id) => box.key(id) ?? []);
    const unpublished = keys.filter(({ id }) => !box.isPublished(id));
    const published = unpublished.map(({ id, scope, part, bytes }) => [
      `published.${id}`,
      JSON.stringify({ id, scope, part, bytes }),
    ]);
    if (published.length) yield store.write(Object.fromEntries(published));
    const reveal: Rewrite = (part, at, slip) => {
      const clear = "clear" in slip ? undefined : box.openSlip(part, at, slip);
      return typeof clear === "object" ? { clear } : slip;
    };
    yield* this.#rewrite(reading, reveal, ["clear", reading.head.last, keys.length].join());
  }

  *#rewrite({ written, trails, entries, head }: Reading<T>, rewrite: Rewrite, purpose: string): Writes {
    const changes: Record<string, string> = {};
    for (const entry of written) {
      const rewritten = entry.parts && rewrittenEntry(entry, rewrite);
      if (rewritten) changes[`log.${entry.key}`] = JSON.stringify(rewritten);
    }
    const newTrails = rewrittenTrails(trails, rewrite);
    const slipsOf = ({ parts }: Trails): Slip[] =>
      Object.values(parts).flatMap((trail) => trail.map(({ slip }) => slip));
    const old = slipsOf(trails);
    if (slipsOf(newTrails).some((slip, index) => slip !== old[index])) {
      changes[`trails.${entries[0]?.prev}`] = JSON.stringify(newTrails);
    }
    if (Object.keys(changes).length) yield this.parts.store.write(changes);
    if (this.#archiveDone === purpose) return;
    yield* this.#rewriteArchive(rewrite, head.state);
    this.#archiveDone = purpose;
  }

  *#rewriteArchive(rewrite: Rewrite, state: T["state"]): Writes {
    const { game, followers } = this.parts;
    for (const [key, entries] of this.#readableBatches(state)) {
      const rewritten = entries.map((entry) => rewrittenEntry(splitArchived(entry), rewrite));
      if (!rewritten.some(Boolean)) continue;
      const batch = entries.map((entry, index) => rewritten[index] ?? entry);
      yield followers.archive(key, batchOf(versionOf(game), batch));
    }
  }

  /** A damaged batch is left as it is. */
  #readableBatches(state: T["state"]): [string, Entry<T>[]][] {
    const { game, followers } = this.parts;
    return Object.entries(followers.batches()).flatMap(([key, json]): [string, Entry<T>[]][] => {
      try {
        return [[key, entriesIn(game, json, state)]];
      } catch {
        return [];
      }
    });
  }
}
