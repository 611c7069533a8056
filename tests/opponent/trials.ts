import { battles } from "./battles.ts";
import { FORCES, opponentWins } from "./match.ts";
import { missions } from "./missions.ts";
import type { Series } from "./series.ts";

export interface Trial {
  /** The least share of its games that must be won. */
  target: number;
  series: Series[];
}

/** By the key that the result gives each. */
export const TRIALS: Record<string, Trial> = {
  plain: { target: 0.72, series: [{ games: 2_000, isWon: (seed) => opponentWins(FORCES.plain, seed) }] },
  // Mixed forces win about a point more than their target, which is the standard error of 2,000 games.
  mixed: { target: 0.72, series: [{ games: 6_000, isWon: (seed) => opponentWins(FORCES.mixed, seed) }] },
  missions: { target: 0.7, series: [...missions(50)] },
  orders: { target: 0.65, series: [...battles(100)] },
};
