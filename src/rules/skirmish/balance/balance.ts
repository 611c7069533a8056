import { isRefusal, refuse, type Refusal } from "../../game.ts";
import { forecastStart } from "../forecast.ts";
import { stat } from "../profile.ts";
import type { Recruit, Setup } from "../state.ts";
import { alliesOf } from "../teams.ts";
import { changesBetween } from "./changes.ts";
import { bracketOn, climb, isHit } from "./climb.ts";
import { fewer, more, together } from "./ladder.ts";
import { leversAgainst, statsOf } from "./levers.ts";
import type { Balanced, Unbalanced } from "./outcome.ts";
import { figuresWith, finished, trial, type Search, type Task, type Trial } from "./trial.ts";
import { tune } from "./tune.ts";

export interface BalanceRun {
  seed: number;
  /** The games of a whole forecast, if not its usual number. */
  games?: number;
  /** Called after every move, and awaited if it gives a promise. It may throw, to stop the search. */
  pause?: () => Promise<void> | void;
  /** From 0 to 1, and never backward. */
  onProgress?: (share: number) => void;
}

type Outcome = Balanced | Unbalanced;

/** When nothing is close, this near will do. */
const NEAR = 0.05;
const MOST_ADDED = 100;
/** The work of a usual search, in whole forecasts. */
const USUAL_WORK = 1.5;

function balanced(task: Task, { force, chance }: Trial): Balanced {
  const changes = changesBetween(task.monsters, force);
  return { reached: true, goal: task.goal, chance, figures: figuresWith(task, force), changes };
}

/** How many monsters to add or remove, when they can be made no stronger or no weaker than in `extreme`. */
function* headCount(task: Task, extreme: Trial): Search<number> {
  const { force, chance } = extreme;
  const ladder = chance < task.goal ? fewer(force) : more(force, MOST_ADDED);
  const { hit, past } = yield* bracketOn(task, ladder, extreme);
  const enough = hit ?? past;
  return enough?.games ? enough.force.length - force.length : 0;
}

function* search(task: Task, party: Recruit[]): Search<Outcome> {
  const { goal, monsters, setup } = task;
  const asItIs = yield* trial(task, monsters);
  if (isHit(asItIs, goal)) return balanced(task, asItIs);
  const tooStrong = asItIs.chance < goal;
  if (tooStrong && party.every((figure) => !stat(figure, "weapons"))) {
    return { reached: false, goal, chance: asItIs.chance, why: "unarmed", add: 0 };
  }

  const partyStats = party.map(({ profile }) => statsOf(profile));
  const levers = leversAgainst(partyStats, setup.options);
  const ladder = together(monsters, tooStrong ? levers.weaker : levers.stronger);
  const { hit, short, past } = yield* climb(task, ladder, asItIs);
  if (hit) return balanced(task, hit);

  const nearest = past ? yield* tune(task, [short, past], levers.fine) : yield* finished(task, short);
  if (isHit(nearest, goal, NEAR)) return balanced(task, nearest);
  const { chance } = nearest;
  // One more monster makes every step smaller.
  if (past) return { reached: false, goal, chance, why: "tooCoarse", add: 1 };
  const add = yield* headCount(task, nearest);
  return { reached: false, goal, chance, why: tooStrong ? "tooStrong" : "tooWeak", add };
}

/**
 * Adjusts the enemies of `side` until the forecast of firepower alone gives it about the chance `wins`. The chance that
 * it reaches is that forecast's, for the same seed. The side and its allies are never changed.
 */
export async function balance(setup: Setup, side: string, wins: number, run: BalanceRun): Promise<Outcome | Refusal> {
  if (!(wins > 0 && wins < 1)) throw new RangeError(`a chance to win lies between 0 and 1, unlike ${wins}`);
  const start = forecastStart(setup);
  if (isRefusal(start)) return start;
  if (!setup.figures.some((figure) => figure.side === side)) return refuse("DOMINOES.balance.noParty");
  const allies = alliesOf(setup.sides, side);
  const party = setup.figures.filter((figure) => allies.includes(figure.side));
  const monsters = setup.figures.filter((figure) => !allies.includes(figure.side));

  const searching = search({ setup, side, goal: wins, seed: run.seed, games: run.games, monsters }, party);
  let work = 0;
  let shown = 0;
  let step = searching.next();
  while (!step.done) {
    work += step.value;
    const share = Math.floor(100 * (1 - Math.exp(-work / USUAL_WORK))) / 100;
    if (share > shown) run.onProgress?.(share);
    shown = share;
    const breath = run.pause?.();
    if (breath) await breath;
    step = searching.next();
  }
  run.onProgress?.(1);
  return step.value;
}
