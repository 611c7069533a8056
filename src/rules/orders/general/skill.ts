import type { Level } from "../../conduct.ts";

/** What a level of the general thinks about. */
export interface Skill {
  /** It weighs fights by their odds, reforms, and mends orders that would waste pips. */
  odds: boolean;
  /** It minds what the enemy can do next, keeps its line, seeks flanks, and saves pips for those who need them most. */
  foresight: boolean;
}

export const SKILLS: Record<Level, Skill> = {
  recruit: { odds: false, foresight: false },
  regular: { odds: true, foresight: false },
  veteran: { odds: true, foresight: true },
};
