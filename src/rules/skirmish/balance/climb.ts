import { clamp } from "../../numbers.ts";
import { oneByOne, type Ladder } from "./ladder.ts";
import { toleranceOf, trial, type Search, type Task, type Trial } from "./trial.ts";

/** Where on a ladder the goal lies. With a `hit` the others are not yet neighbors. */
export interface Bracket {
  hit?: Trial;
  /** The last rung that is on the same side of the goal as the first. */
  short: Trial;
  /** The next one, unless the ladder ends short of the goal. */
  past?: Trial;
}

export function isHit({ whole, chance }: Trial, goal: number, within = toleranceOf(goal)): boolean {
  return whole && Math.abs(chance - goal) <= within;
}

/** Log-odds, on which a ladder's chances lie nearly in a line. Half a game each way keeps them finite. */
function oddsOf({ chance, games }: Pick<Trial, "chance" | "games">): number {
  return Math.log((chance * games + 0.5) / ((1 - chance) * games + 0.5));
}

/** How far from `short` to `past` the goal is likely to be. It is kept off the ends, so that the gap always shrinks. */
function shareOfGap(short: Trial, past: Trial, goal: number): number {
  const share = (Math.log(goal / (1 - goal)) - oddsOf(short)) / (oddsOf(past) - oddsOf(short));
  return Number.isFinite(share) ? clamp(share, 0.2, 0.8) : 0.5;
}

/** Searches a ladder whose first rung has been tried, and perhaps its last. */
export function* bracketOn(task: Task, ladder: Ladder, first: Trial, last?: Trial): Search<Bracket> {
  const { goal } = task;
  let short = first;
  let past = last;
  let low = 0;
  let high = last ? ladder.last : ladder.last + 1;
  while (high - low > 1) {
    const guess = past ? low + Math.round((high - low) * shareOfGap(short, past, goal)) : low * 2;
    const rung = clamp(guess, low + 1, high - 1);
    const tried = yield* trial(task, ladder.at(rung));
    if (isHit(tried, goal)) return { hit: tried, short, past };
    if (tried.chance > goal === first.chance > goal) {
      short = tried;
      low = rung;
    } else {
      past = tried;
      high = rung;
    }
  }
  return { short, past };
}

/** Searches a ladder from its first rung, and then between two rungs by changing only some of the monsters. */
export function* climb(task: Task, ladder: Ladder, first: Trial): Search<Bracket> {
  const bracket = yield* bracketOn(task, ladder, first);
  const { hit, short, past } = bracket;
  if (hit || !past) return bracket;
  return yield* bracketOn(task, oneByOne(short.force, past.force), short, past);
}
