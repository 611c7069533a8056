import { between, distance, stature } from "../../geometry/base.ts";
import { clamp, EPSILON } from "../../numbers.ts";
import type { Footprint } from "../map-facts.ts";
import { lastShare } from "./halving.ts";
import { intrudes, isOnSameFloor, overlap } from "./overlap.ts";

const MOST_STRIDES = 400;

/** One base's part in a drag. */
export interface Drop {
  from: Footprint;
  to: Footprint;
}

/**
 * Takes a drag that ends inside one of the `others` back along its way, as one body, to where it touches. Gives nothing
 * for a drag that ends in the clear, whatever it passed over.
 */
export function cutShort(drops: Drop[], others: Footprint[], slack: number): Footprint[] | undefined {
  const at = ({ from, to }: Drop, share: number): Footprint => ({ ...to, ...between(from, to, share) });
  const inside = (share: number): Footprint[] =>
    others.filter((other) =>
      drops.some((drop) => isOnSameFloor(drop.to, other) && intrudes(at(drop, share), drop.from, other, slack)),
    );
  let met = inside(1);
  if (!met.length) return undefined;

  const strides = Math.max(...drops.map(({ from, to }) => (4 * distance(from, to)) / stature(to)));
  const stride = 1 / clamp(strides, 1, MOST_STRIDES);
  let clear = 1;
  for (let still = met; still.length && clear > 0; still = inside(clear)) {
    met = still;
    clear = Math.max(0, clear - stride);
  }
  const isClear = (share: number): boolean =>
    !inside(share).length && met.every((other) => drops.every((drop) => overlap(at(drop, share), other) <= EPSILON));
  const share = lastShare(clear, clear + stride, isClear);
  return drops.map((drop) => at(drop, share));
}
