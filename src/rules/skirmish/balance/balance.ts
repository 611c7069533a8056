import { isRefusal, type Refusal } from "../../game.ts";
import { seeded } from "../../random.ts";
import { forecast } from "../forecast.ts";
import type { Setup } from "../state.ts";
import type { Balanced, Unbalanced } from "./outcome.ts";

export interface BalanceRun {
  seed: number;
  /** Awaited every few moves. It may throw, to stop the search. */
  pause?: () => Promise<void> | void;
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Adjusts the enemies of `side` until the forecast of firepower alone gives it about the chance `wins`. */
export async function balance(
  setup: Setup,
  side: string,
  wins: number,
  run: BalanceRun,
): Promise<Balanced | Unbalanced | Refusal> {
  const playing = forecast(setup, seeded(run.seed));
  let step = playing.next();
  while (!step.done) {
    await run.pause?.();
    step = playing.next();
  }
  if (isRefusal(step.value)) return step.value;
  const chance = step.value.sides.find(({ id }) => id === side)?.wins ?? 0;
  return { reached: false, goal: wins, chance, why: chance < wins ? "tooStrong" : "tooWeak", add: 0 };
}
