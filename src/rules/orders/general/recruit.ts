import type { Work } from "../../geometry/flood.ts";
import { isShooter } from "./briefing.ts";
import { bestMarch, charges, shots } from "./courses.ts";
import { huntOf } from "./quarry.ts";
import type { Course, Situation, Troop } from "./situation.ts";

/** Straight at the nearest enemy: a charge or a shot if there is one, and else the march that gains most ground. */
export function* rush(situation: Situation, troop: Troop): Work<Course | undefined> {
  if (troop.unit.done || situation.touching(troop).length) return undefined;
  const [close, far] = [charges(situation, troop), shots(situation, troop)];
  for (const wish of isShooter(troop.unit) ? [...far, ...close] : [...close, ...far]) {
    const course = situation.course(troop, wish);
    if (course) return course;
  }
  const hunt = yield* huntOf(situation, troop);
  return hunt && bestMarch(situation, troop, hunt.waypoint);
}
