import type { ProfileField } from "../profile.ts";
import type { Recruit } from "../state.ts";

/** The party's chance to win at each difficulty. */
export const DIFFICULTIES = { easy: 0.95, fair: 0.8, deadly: 0.55 } as const;

/** What was done to each of some monsters. */
export interface Change {
  figures: string[];
  fields: { field: ProfileField; from: number; to: number }[];
}

/** Chances are the party's, as shares of 1. */
export interface Balanced {
  reached: true;
  goal: number;
  chance: number;
  /** Every figure of the set-up, in its order. Only the monsters' profiles differ. */
  figures: Recruit[];
  changes: Change[];
}

export interface Unbalanced {
  reached: false;
  goal: number;
  /** The nearest that any adjustment came. */
  chance: number;
  why: "tooStrong" | "tooWeak" | "tooCoarse" | "unarmed";
  /** How many monsters to add, or below zero to remove. It is 0 if no number would help. */
  add: number;
}
