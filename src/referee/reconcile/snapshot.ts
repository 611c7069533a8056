import type { GameTypes, Outline } from "../../rules/game.ts";
import { pack } from "../packing.ts";
import type { Reading } from "../reader.ts";
import { isInPlay } from "../secrets/sealing.ts";
import type { Lockbox } from "../secrets/lockbox.ts";
import type { Slip, Trails } from "../secrets/slips.ts";
import { wholeOf } from "../secrets/split.ts";

/**
 * The write that lets the log go on from its first `count` entries. A part is written whole, under today's key. One that
 * this tab cannot open or seal keeps all its slips, for whoever can.
 */
export function snapshotAfter<T extends GameTypes>(
  game: Outline<T>,
  reading: Reading<T>,
  count: number,
  box: Lockbox | undefined,
): Record<string, string> {
  const old = reading.written.slice(0, count);
  const last = old.at(-1)?.key;
  const parted = last === undefined ? undefined : reading.parteds.get(last);
  if (!parted) return {};
  const at = `after ${last}`;
  const whole = (part: string): Slip | undefined => {
    if (parted.shut[part]) return undefined;
    const clear = wholeOf(parted.own[part]);
    if (!isInPlay(game, reading)) return { clear };
    const key = box?.keyOf(reading.parted.locks[part]);
    return key && box?.sealSlip(key, at, clear, "long");
  };

  const parts = { ...reading.trails.parts };
  for (const part of new Set(old.flatMap((entry) => Object.keys(entry.parts ?? {})))) {
    const slip = whole(part);
    const slips = old.flatMap(({ key, parts: own }) => (own?.[part] ? { at: key, slip: own[part] } : []));
    parts[part] = slip ? [{ at, slip }] : [...(parts[part] ?? []), ...slips];
  }
  const trails: Trails = { locks: parted.locks, parts };
  return {
    [`snapshots.${last}`]: pack(JSON.stringify(parted.open)),
    ...(Object.keys(parts).length && { [`trails.${last}`]: JSON.stringify(trails) }),
  };
}
