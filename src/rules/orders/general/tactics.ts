import type { Work } from "../../geometry/flood.ts";
import { between } from "../../geometry/base.ts";
import { isShooter } from "./briefing.ts";
import { charges, coursesOf, marches, shots } from "./courses.ts";
import { Judgment } from "./judgment.ts";
import { huntOf, type Hunt } from "./quarry.ts";
import type { Course, Situation, Troop, Wish } from "./situation.ts";
import { chargersOf, temptedBy } from "./worth.ts";

/** In bases: a course that promises less is not worth the trouble. */
const LEAST_WORTH = 0.005;
/** In bases: what a pip must buy beyond the best course that is free. */
const PIP = 0.02;
/** In inches: how far beyond an enemy's reach a careful unit halts. */
const MARGIN = 0.3;

/** The best that a unit can do now, and the best that it can do for nothing. */
export interface Choice {
  best?: Course;
  free?: Course;
  /** What a pip would buy, in bases. */
  gain: number;
}

function reforms({ unit }: Troop): Wish[] {
  if (!unit.disordered) return [];
  return ["reform-in-place", "reform-forward", "fall-back-and-reform"].map((action) => ({ action }));
}

/** What a unit can do about a charge that it sees coming. */
function guards(situation: Situation, troop: Troop): Wish[] {
  const { unit, frame } = troop;
  const [charger] = chargersOf(situation, frame);
  if (!charger) return [];
  const wishes: Wish[] = shots(situation, troop).map((shot) => ({ ...shot, action: "shoot-and-retreat" }));
  if (unit.tactics.includes("schiltron") && unit.tactic !== "schiltron") wishes.push({ action: "schiltron" });
  return wishes;
}

/** The same march, cut short where the unit is still in line and out of the enemy's reach. */
function haltedShort(situation: Situation, troop: Troop, judgment: Judgment, { wish, frame }: Course): Wish[] {
  const chargers = judgment.caution ? temptedBy(situation, troop.unit, frame) : [];
  const tooFar = chargers.map((foe) => foe.unit.move + MARGIN - situation.apart(frame, foe.frame));
  const excess = Math.max(judgment.limit - situation.clearance(frame), ...tooFar);
  const gained = situation.clearance(troop.frame) - situation.clearance(frame);
  if (excess <= 0 || excess >= gained) return [];
  return [{ ...wish, goal: between(troop.frame, frame, 1 - excess / gained) }];
}

/** Shooting on the move, from as far off as it can. */
function volleys(situation: Situation, troop: Troop, { quarry }: Hunt): Wish[] {
  const { unit, frame } = troop;
  const short = situation.apart(frame, quarry.frame) - unit.range;
  if (!unit.range || short > unit.move / 2) return [];
  const share = (short + MARGIN) / situation.apart(frame, quarry.frame);
  const isClosing = !isShooter(unit) || short <= 0;
  return [{ action: "move-and-shoot", goal: isClosing ? undefined : between(frame, quarry.frame, share) }];
}

function advances(situation: Situation, troop: Troop, judgment: Judgment, hunt: Hunt): Course[] {
  const full = marches(situation, troop, hunt.waypoint);
  const careful = full.flatMap((course) => haltedShort(situation, troop, judgment, course));
  return [...full, ...coursesOf(situation, troop, [...careful, ...volleys(situation, troop, hunt)])];
}

function choose(judgment: Judgment, courses: Course[]): Choice {
  const weighed = courses.map((course) => ({ course, worth: judgment.worthOf(course) - PIP * course.terms.cost }));
  const ranked = weighed.filter(({ worth }) => worth > LEAST_WORTH).sort((one, other) => other.worth - one.worth);
  const [best] = ranked;
  const free = ranked.find(({ course }) => !course.terms.cost);
  return { best: best?.course, free: free?.course, gain: (best?.worth ?? 0) - (free?.worth ?? 0) };
}

/** Weighs all that makes sense for a unit where it stands. */
export function* weigh(situation: Situation, troop: Troop): Work<Choice> {
  const { unit } = troop;
  if (unit.charged || unit.shoots) return { gain: 0 };
  if (situation.touching(troop).length) {
    return choose(new Judgment(situation, troop, undefined), coursesOf(situation, troop, reforms(troop)));
  }
  const shooting = coursesOf(situation, troop, shots(situation, troop));
  const charging = coursesOf(situation, troop, charges(situation, troop));
  const hasWork = isShooter(unit) ? shooting.length : charging.length;
  const hunt = hasWork ? undefined : yield* huntOf(situation, troop);
  const judgment = new Judgment(situation, troop, hunt);
  const others = coursesOf(situation, troop, [
    ...reforms(troop),
    ...(judgment.caution ? guards(situation, troop) : []),
  ]);
  const marching = hunt ? advances(situation, troop, judgment, hunt) : [];
  return choose(judgment, [...shooting, ...charging, ...others, ...marching]);
}
