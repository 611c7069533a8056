import type { Played } from "../../forecast/tally.ts";
import { isRefusal } from "../../game.ts";
import { seeded } from "../../random.ts";
import { forecast } from "../forecast.ts";
import type { Recruit, Setup } from "../state.ts";
import type { Force } from "./ladder.ts";

export interface Task {
  setup: Setup;
  /** The party's side. */
  side: string;
  goal: number;
  seed: number;
  games: number | undefined;
  monsters: Force;
}

/** How the party fared against a force. */
export interface Trial {
  force: Force;
  chance: number;
  games: number;
  /** Its forecast was played to the end. */
  whole: boolean;
}

/** It yields the work done since it last did, where 1 is a whole forecast. */
export type Search<Result> = Generator<number, Result>;

/** The log-likelihood ratio at which games show that the chance is not the goal: some 2.6 standard errors. */
const PROOF = 3.5;

/** A forecast this close to the goal ends the search. Near certainty, a point matters more. */
export function toleranceOf(goal: number): number {
  return goal > 0.9 || goal < 0.1 ? 0.02 : 0.03;
}

/** The set-up's figures in their order, with `force` in place of its monsters. */
export function figuresWith({ setup, monsters }: Task, force: Force): Recruit[] {
  const places = new Map(monsters.map(({ id }, place) => [id, place]));
  const kept = setup.figures.flatMap((figure) => {
    const place = places.get(figure.id);
    return place === undefined ? figure : (force[place] ?? []);
  });
  return [...kept, ...force.slice(monsters.length)];
}

function missesGoal(wins: number, games: number, goal: number): boolean {
  const surprise = (count: number, share: number): number => (count ? count * Math.log(count / games / share) : 0);
  const isFar = Math.abs(wins / games - goal) > toleranceOf(goal);
  return isFar && surprise(wins, goal) + surprise(games - wins, 1 - goal) > PROOF;
}

/**
 * Plays the forecast against `force`. Unless it is wanted `whole`, it stops as soon as the goal is plainly missed, which
 * for most forces takes a few dozen games.
 */
export function* trial(task: Task, force: Force, wanted?: "whole"): Search<Trial> {
  const { setup, side, goal, seed } = task;
  let wins = 0;
  let games = 0;
  let missed = false;
  function isEnough({ winners }: Played): boolean {
    games++;
    if (winners.includes(side)) wins++;
    missed = !wanted && missesGoal(wins, games, goal);
    return missed;
  }
  const playing = forecast({ ...setup, figures: figuresWith(task, force) }, seeded(seed), task.games, isEnough);
  let done = 0;
  let step = playing.next();
  while (!step.done) {
    yield step.value - done;
    done = step.value;
    step = playing.next();
  }
  // A force with too many tiles to forecast is no answer.
  if (isRefusal(step.value)) return { force, chance: 0, games, whole: false };
  return { force, chance: wins / games, games, whole: !missed };
}

export function* finished(task: Task, tried: Trial): Search<Trial> {
  return tried.whole ? tried : yield* trial(task, tried.force, "whole");
}
