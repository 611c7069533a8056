import * as v from "valibot";
import { troopTypeSchema, type TroopType, type UnitClass } from "./profile.ts";

/** What a type of troops gives a unit's profile. */
export interface Troops {
  class: UnitClass;
  move: number;
  range: number;
  artillery: boolean;
  attack: number;
  defense: number;
  tactics: string[];
}

const FOOT: Troops = { class: "regular", move: 3, range: 0, artillery: false, attack: 0, defense: 0, tactics: [] };

/** `npm run troops` fights each of these against each. */
export const TROOP_TYPES: Record<TroopType, Troops> = {
  "heavy-foot": { ...FOOT, attack: 1, defense: 2, tactics: ["testudo"] },
  spears: { ...FOOT, defense: 2, tactics: ["schiltron"] },
  warband: { ...FOOT, class: "irregular", move: 4, attack: 2, defense: 1 },
  skirmishers: { ...FOOT, move: 5, range: 4, defense: 1 },
  archers: { ...FOOT, range: 8, defense: 1 },
  horse: { ...FOOT, move: 6, attack: 1, defense: 1 },
  "light-horse": { ...FOOT, move: 8, range: 3, defense: 1 },
  artillery: { ...FOOT, move: 1, range: 16, artillery: true, attack: 1 },
};

/** The fields that a type fills, or none if this is no type. */
export function troopsOf(type: unknown): Partial<Troops> {
  return v.is(troopTypeSchema, type) ? TROOP_TYPES[type] : {};
}
