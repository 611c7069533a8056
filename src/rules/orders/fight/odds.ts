import { exactChances, poolOf, roughChances, type Chances, type Slot } from "../../fight/chances.ts";
import { copies } from "../../fight/sets.ts";
import { EPSILON } from "../../numbers.ts";
import { DEADLY_MARGIN, DECK } from "./results.ts";
import type { Result } from "./schema.ts";

/** The chance of each result, from 0 to 1. */
export type Odds = Readonly<Record<Result, number>>;

/** Few cases ever come up, and a general run by the module asks for them over and over. */
const counted = new Map<string, Odds>();
const MOST_COUNTED = 5_000;

function chancesOf(leads: number[], sideways: boolean, sets: number, defense: number): Chances {
  const slot = (use: Slot["use"], bonus: number): Slot => ({ use, bonus, multiplier: 1, tile: null });
  const slots = [...leads.map((lead) => slot("attack", lead)), slot(sideways ? "sideways" : "aimed", defense)];
  const pool = poolOf(copies(DECK, sets));
  return exactChances(slots, 1, pool) ?? roughChances(slots, 1, pool);
}

/**
 * What becomes of a unit under these attacks. A lead is an attacker's `attackBonus` and modifier, less the unit's
 * `defenseBonus`. Its tile lies `sideways` if it does not aim.
 */
export function oddsOf(leads: number[], sideways: boolean, sets = 1): Odds {
  const key = `${leads.toSorted().join()}/${sideways}/${sets}`;
  const known = counted.get(key);
  if (known) return known;
  const { killed: beaten, pinned: disordered, unhurt: holds } = chancesOf(leads, sideways, sets, 0);
  const { killed: deadly } = chancesOf(leads, sideways, sets, DEADLY_MARGIN - 2 * EPSILON);
  const odds = { holds, disordered, recoils: Math.max(0, beaten - deadly), "loses-base": deadly };
  if (counted.size >= MOST_COUNTED) counted.clear();
  counted.set(key, odds);
  return odds;
}

/** `one` at this `chance`, and otherwise `other`. */
export function mixed(one: Odds, other: Odds, chance: number): Odds {
  const mix = (result: Result): number => one[result] * chance + other[result] * (1 - chance);
  return {
    holds: mix("holds"),
    disordered: mix("disordered"),
    recoils: mix("recoils"),
    "loses-base": mix("loses-base"),
  };
}
