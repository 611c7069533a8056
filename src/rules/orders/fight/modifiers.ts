import { MOST_MODIFIER } from "../../fight/numbers.ts";
import { clamp } from "../../numbers.ts";
import { CONDITIONS, conditionsOf, type Chart, type Condition } from "../chart.ts";
import type { PublicUnit } from "../state.ts";
import { basesLeft } from "./armies.ts";
import type { Cause } from "./schema.ts";

/** What the map says of one attack. */
export interface Approach {
  melee: boolean;
  /** It meets the target's flank or rear. */
  flank?: boolean;
  /** The terrain shelters the target from this shot. */
  cover?: boolean;
}

/** Ruling: the general is with the unit's first base, and helps it in melee while that base stands. */
export function isLed(unit: PublicUnit): boolean {
  return !!unit.general && basesLeft(unit)[0] === unit.bases[0];
}

/** Ruling: cover is no help in melee. */
export function causesOf(chart: Chart, unit: PublicUnit, target: PublicUnit, approach: Approach): Cause[] {
  const { melee, flank, cover } = approach;
  const charges = melee && unit.charged;
  const holds: Record<Condition, boolean | undefined> = {
    charge: charges,
    flank: melee && (flank || target.flankedBy?.includes(unit.id)),
    general: melee && isLed(unit),
    unready: unit.unready,
    cover: !melee && (cover || target.cover || target.sheltered),
    testudo: !melee && target.tactic === "testudo",
    schiltron: charges && target.tactic === "schiltron",
  };
  const values = conditionsOf(chart);
  const causes: Cause[] = CONDITIONS.filter((cause) => holds[cause]).map((cause) => ({ cause, value: values[cause] }));
  causes.push({ cause: "ruling", value: unit.modifier ?? 0 });
  return causes.filter(({ value }) => value);
}

export function modifierOf(causes: Cause[]): number {
  const sum = causes.reduce((total, { value }) => total + value, 0);
  return clamp(sum, -MOST_MODIFIER, MOST_MODIFIER);
}
