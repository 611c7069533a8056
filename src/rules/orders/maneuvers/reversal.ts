import { footprints, withPlaces, type Footprint } from "../map-facts.ts";
import type { PublicUnit } from "../state.ts";
import { inTheWay, surroundingsOf } from "./surroundings.ts";
import type { Armies, Ground } from "./types.ts";

/** The bases that go back when the GM rules that a unit's action has failed after all. None do if their place is taken. */
export function planReversal(armies: Armies, ground: Ground, unit: PublicUnit): Footprint[] {
  const { last, march } = unit;
  if (last?.kind !== "act" || !last.success || !march) return [];
  const bases = footprints(unit, withPlaces(ground, march.from));
  if (!bases.length) return [];
  const isTaken = inTheWay(surroundingsOf(armies, ground, [unit], bases, 0), bases, footprints(unit, ground));
  return isTaken ? [] : bases;
}
