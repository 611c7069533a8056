import { directDistance } from "../../geometry/base.ts";
import type { Ground } from "../maneuvers/types.ts";
import { footprints, type Footprint } from "../map-facts.ts";
import type { PublicUnit } from "../state.ts";
import { basesLeft } from "./armies.ts";
import { isLed } from "./modifiers.ts";

/**
 * Ruling: the ranks close up, so the base that goes is the one farthest from the enemy, which leaves no gap. In a
 * general's unit it is the one farthest from the general, who falls last.
 */
export function baseToFall(unit: PublicUnit, ground: Ground, enemy?: PublicUnit): string | undefined {
  const bases = footprints(unit, ground);
  const anchors = enemy && !isLed(unit) ? footprints(enemy, ground) : bases.slice(0, 1);
  const away = (base: Footprint): number => anchors.reduce((sum, anchor) => sum + directDistance(base, anchor), 0);
  return bases.toSorted((one, other) => away(one) - away(other)).at(-1)?.id ?? basesLeft(unit).at(-1);
}

/** The units as they will be once these bases have fallen, by unit. */
export function afterFalls(units: PublicUnit[], falls: Record<string, string>): PublicUnit[] {
  return units.map((unit) => {
    const base = falls[unit.id];
    return base ? { ...unit, fallen: [...(unit.fallen ?? []), base] } : unit;
  });
}
