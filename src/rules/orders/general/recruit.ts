import type { Work } from "../../geometry/flood.ts";
import { isShooter } from "./briefing.ts";
import { charges, marches, remoteness, shots } from "./courses.ts";
import { huntOf } from "./quarry.ts";
import type { Course, Situation, Troop } from "./situation.ts";

/** A march that gains fewer inches is not worth making. */
const LEAST_GAIN = 0.2;

/** Straight at the nearest enemy: a charge or a shot if there is one, and else the march that gains most ground. */
export function* rush(situation: Situation, troop: Troop): Work<Course | undefined> {
  if (troop.unit.done || situation.touching(troop).length) return undefined;
  const [close, far] = [charges(situation, troop), shots(situation, troop)];
  for (const wish of isShooter(troop.unit) ? [...far, ...close] : [...close, ...far]) {
    const course = situation.course(troop, wish);
    if (course) return course;
  }
  const hunt = yield* huntOf(situation, troop);
  if (!hunt) return undefined;
  const now = remoteness(situation, troop, troop.frame, hunt.waypoint);
  const gain = ({ frame, terms }: Course): number =>
    ((now - remoteness(situation, troop, frame, hunt.waypoint)) * terms.chance) / 100;
  const [best] = marches(situation, troop, hunt.waypoint).sort((one, other) => gain(other) - gain(one));
  return best && gain(best) > LEAST_GAIN ? best : undefined;
}
