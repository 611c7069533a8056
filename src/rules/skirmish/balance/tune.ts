import { climb, isHit } from "./climb.ts";
import { pulled, together } from "./ladder.ts";
import type { Tuning } from "./levers.ts";
import { finished, trial, type Search, type Task, type Trial } from "./trial.ts";

/** A lever is given up after so many steps. */
const MOST_STEPS = 8;
const FINALISTS = 3;

/** A forecast that was cut short may only seem the nearest, so the best few are played out. */
function* nearestOf(task: Task, tried: Trial[]): Search<Trial> {
  const miss = ({ chance }: Trial): number => Math.abs(chance - task.goal);
  const finalists = tried.filter(({ whole }) => whole);
  // The longer a force took to be ruled out, the nearer it was.
  const unfinished = [...new Set(tried)].filter(({ whole }) => !whole).sort((one, other) => other.games - one.games);
  for (const each of unfinished.slice(0, FINALISTS)) {
    finalists.push(yield* finished(task, each));
  }
  return finalists.reduce((best, each) => (miss(each) < miss(best) ? each : best));
}

/** The nearest force to a goal that lies between two `ends`, which no one step parts. */
export function* tune(task: Task, ends: [Trial, Trial], tunings: Tuning[]): Search<Trial> {
  const { goal } = task;
  const tried = [...ends];
  let weak = ends[0].chance > goal ? ends[0] : ends[1];
  for (const { down, up } of tunings) {
    const force = down ? pulled(weak.force, down) : weak.force;
    if (down && force === weak.force) continue;
    const first = down ? yield* trial(task, force) : weak;
    if (isHit(first, goal)) return first;
    const { hit, short, past } = yield* climb(task, together(force, [[up]], MOST_STEPS), first);
    if (hit) return hit;
    tried.push(short, past ?? short);
    // A lever that never got past the goal may have done nothing but clutter the profile.
    if (past && !down) weak = short;
  }
  return yield* nearestOf(task, tried);
}
