import { gap, within } from "../geometry/base.ts";
import type { Grounds, PublicUnit, Unit } from "./state.ts";
import type { Footprint } from "./map-facts.ts";

/** How near a shelled friend must be for a battery to engage a unit, in inches. */
export const SHELLED_FRIEND = 3;

/** A unit with the bases that it has on the map. */
export interface Deployed<Known extends PublicUnit = Unit> {
  unit: Known;
  bases: Footprint[];
}

/** The distance at which a unit can attack in one bound, in inches, or null for artillery. */
export function combatRadius(unit: PublicUnit): number | null {
  return unit.artillery ? null : Math.max(unit.move, unit.range);
}

/** The nearest of `others` that has one of `bases` within its `reach`. */
function nearest(
  bases: Footprint[],
  others: Deployed<PublicUnit>[],
  reach: (unit: PublicUnit) => number | null,
): string | undefined {
  let best: string | undefined;
  let least = Infinity;
  for (const other of others) {
    const distance = reach(other.unit);
    if (distance === null) continue;
    for (const theirs of other.bases) {
      for (const own of bases) {
        if (own.scene !== theirs.scene || !within(own, theirs, distance)) continue;
        const between = gap(own, theirs);
        if (between >= least) continue;
        best = other.unit.id;
        least = between;
      }
    }
  }
  return best;
}

/** Ruling: a unit is inside a cover area when at least half of its bases are. */
export function isSheltered(bases: Footprint[], isInCover: (base: Footprint) => boolean): boolean {
  return bases.length > 0 && 2 * bases.filter(isInCover).length >= bases.length;
}

/** Whether a unit is engaged where it stands, among all the units of the `field`. `scale` is scene units to the inch. */
export function engagement(
  { unit, bases }: Deployed<PublicUnit>,
  field: Deployed<PublicUnit>[],
  scale: number,
): { engaged: boolean; grounds: Grounds } {
  if (unit.override !== undefined) return { engaged: unit.override, grounds: { why: "override" } };
  const enemy = nearest(bases, field, (other) => {
    const radius = other.side === unit.side ? null : combatRadius(other);
    return radius === null ? null : radius * scale;
  });
  if (enemy) return { engaged: true, grounds: { why: "radius", by: enemy } };

  const friend = nearest(bases, field, (other) =>
    other.shelled && other.side === unit.side ? SHELLED_FRIEND * scale : null,
  );
  if (!unit.shelled && !friend) return { engaged: false, grounds: { why: "clear" } };
  if (unit.cover || unit.sheltered) return { engaged: false, grounds: { why: "cover" } };
  return { engaged: true, grounds: unit.shelled ? { why: "shelled" } : { why: "nearShelled", by: friend } };
}
