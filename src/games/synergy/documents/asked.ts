import { onGames } from "../../../foundry/registry.ts";
import { runningEvening, seatOf, type RunningEvening } from "./evening.ts";
import type { Placing, Roller } from "./rolls.ts";

/** A tile and its place; a draw in place of the hand; or no roll after all. */
export type Answer = Placing | "draw" | "cancel";

/** The roll that waits for a choice on this screen. Its tile is in the game's state, so a reload loses nothing. */
let asked: { roller: Roller; settle: (answer: Answer) => void } | undefined;

export function askedRoller(user: string): Roller | undefined {
  return asked?.roller.user === user ? asked.roller : undefined;
}

/** Returns whether a roll of this user's was waiting for it. */
export function answer(user: string, given: Answer): boolean {
  if (asked?.roller.user !== user) return false;
  asked.settle(given);
  return true;
}

/** The tray can answer too. The roll is off if its tile is played or taken back some other way. */
export function ask(evening: RunningEvening, roller: Roller): Promise<Answer> {
  const before = seatOf(evening, roller.user);
  const stop = onGames(() => {
    const { plays, draws, playable } = seatOf(evening, roller.user);
    if (runningEvening() !== evening || plays !== before.plays || !playable.length) answer(roller.user, "cancel");
    else if (draws.length > before.draws.length) answer(roller.user, "draw");
  });
  return new Promise((resolve) => {
    const settle = (given: Answer): void => {
      asked = undefined;
      stop();
      resolve(given);
    };
    asked = { roller, settle };
  });
}
