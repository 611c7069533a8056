import { distance, type Base, type Point } from "../../geometry/base.ts";
import { bearing, shifted, stepFrom } from "../maneuvers/body.ts";
import { CONTACT } from "../contact.ts";
import type { Course, Situation, Troop, Wish } from "./situation.ts";
import { isByWall } from "./walls.ts";

/** Within this many degrees, a point is straight ahead. */
const AHEAD = 10;
/** Beyond this many, it is behind. */
const BEHIND = 120;
const SLANT = 45;
/** The enemies that a unit weighs a charge or a shot at. */
const MOST_TARGETS = 4;
/** A march that gains fewer inches is not worth making. */
const LEAST_GAIN = 0.2;

export function coursesOf(situation: Situation, troop: Troop, wishes: Wish[]): Course[] {
  return wishes.flatMap((wish) => situation.course(troop, wish) ?? []);
}

function against(action: string, foes: Troop[]): Wish[] {
  return foes.slice(0, MOST_TARGETS).map(({ unit }) => ({ action, target: unit.id }));
}

/** From the nearest enemy. */
export function charges(situation: Situation, troop: Troop): Wish[] {
  const { artillery, move } = troop.unit;
  return artillery ? [] : against("charge", situation.foesWithin(troop, move + CONTACT));
}

/** From the nearest enemy. */
export function shots(situation: Situation, troop: Troop): Wish[] {
  const { range } = troop.unit;
  return range ? against("shoot", situation.foesWithin(troop, range)) : [];
}

/** How far a unit is from a point, in inches. Having to turn a right angle counts as half a move. */
export function remoteness({ scale }: Situation, { unit }: Troop, frame: Base, point: Point): number {
  const away = distance(frame, point) / scale;
  return away + (Math.min(away, unit.move / 2) * Math.abs(bearing(frame, point))) / 90;
}

function actionsToward(turn: number): string[] {
  if (turn < AHEAD) return ["move"];
  if (turn < 45) return ["move", "wheel", "turn-and-move"];
  return turn < BEHIND ? ["wheel", "turn-and-move"] : ["turn-about", "turn-and-move"];
}

/** A unit that has caught on a wall slants off it, to either side. */
function slides(situation: Situation, troop: Troop): Wish[] {
  if (!isByWall(situation, troop)) return [];
  const { frame, unit } = troop;
  return [SLANT, -SLANT].map((heading) => {
    const { x, y } = shifted(frame, stepFrom(frame, heading, unit.move * situation.scale));
    return { action: "oblique", goal: { x, y } };
  });
}

/** The ways of getting nearer to a point. A unit that is hemmed in also tries to slip by its friends, or through them. */
export function marches(situation: Situation, troop: Troop, point: Point): Course[] {
  const goal = { x: point.x, y: point.y };
  const toward = (actions: string[]): Course[] =>
    coursesOf(
      situation,
      troop,
      actions.map((action) => ({ action, goal })),
    );
  const left = (frame: Base): number => remoteness(situation, troop, frame, goal);
  const plain = toward(actionsToward(Math.abs(bearing(troop.frame, goal))));
  const isFree = plain.some(({ frame }) => left(troop.frame) - left(frame) > troop.unit.move / 3);
  if (isFree) return plain;
  return [...plain, ...toward(["oblique", "interpenetrate"]), ...coursesOf(situation, troop, slides(situation, troop))];
}

/** The march that gains most ground, whatever the danger. */
export function bestMarch(situation: Situation, troop: Troop, point: Point): Course | undefined {
  const now = remoteness(situation, troop, troop.frame, point);
  const gain = ({ frame, terms }: Course): number =>
    ((now - remoteness(situation, troop, frame, point)) * terms.chance) / 100;
  const [best] = marches(situation, troop, point).sort((one, other) => gain(other) - gain(one));
  return best && gain(best) > LEAST_GAIN ? best : undefined;
}
