import { fromBase, toBase, type Base, type Point } from "../../geometry/base.ts";
import type { Work } from "../../geometry/flood.ts";
import { bearing } from "../maneuvers/body.ts";
import { isShooter } from "./briefing.ts";
import type { Situation, Troop } from "./situation.ts";
import { isWalledOff } from "./walls.ts";
import { waypointOf } from "./way.ts";
import { chargeWorth } from "./worth.ts";

/** The bounds of marching that a match-up is worth, for each base that it promises. */
const MATCH_UP = 1.5;
/** Slower troops would reach a flank too late. */
const FLANKING_MOVE = 5;
/** In degrees. */
const ROUGHLY_AHEAD = 40;
/** Enemies that it looks for a way to, before it gives up. */
const MOST_TRIED = 3;

/** The enemy that a unit is after, and the point that it steers for now. */
export interface Hunt {
  quarry: Troop;
  waypoint: Point;
}

/** The enemies, from the one that a unit would soonest go for. */
function quarries(situation: Situation, troop: Troop): Troop[] {
  const { unit, frame } = troop;
  const nearest = situation.foesWithin(troop, Infinity);
  if (!situation.skill.odds || isShooter(unit)) return nearest;
  const bother = (foe: Troop): number => {
    const bounds = situation.apart(frame, foe.frame) / unit.move + Math.abs(bearing(frame, foe.frame)) / 45;
    return bounds - MATCH_UP * chargeWorth(situation, unit, foe.unit);
  };
  const ranked = nearest.map((foe) => ({ foe, bother: bother(foe) }));
  return ranked.sort((one, other) => one.bother - other.bother).map(({ foe }) => foe);
}

/** A fast unit makes for the flank of an enemy that a friend already faces. Once it is level, it turns in. */
function flankOf(situation: Situation, troop: Troop, theirs: Base): Point | undefined {
  const { unit, frame } = troop;
  if (isShooter(unit) || unit.move < FLANKING_MOVE) return undefined;
  const own = toBase(theirs, frame);
  const isWide = Math.abs(own.x) > (theirs.width + frame.width) / 2;
  const faces = (friend: Troop): boolean => {
    const { x, y } = toBase(theirs, friend.frame);
    return friend !== troop && y > 0 && y <= own.y + frame.height && Math.abs(x) < theirs.width;
  };
  if (!isWide || own.y < frame.width / 2 || !situation.friends.some(faces)) return undefined;
  return fromBase(theirs, { x: Math.sign(own.x) * (theirs.width / 2 + frame.width), y: 0 });
}

/** A charge can slant, so a unit keeps its facing, and with it the line, while its enemy is roughly ahead. */
function aheadOf({ frame }: Troop, theirs: Base): Point | undefined {
  const { x, y } = toBase(frame, theirs);
  const isAhead = Math.abs(bearing(frame, theirs)) < ROUGHLY_AHEAD && Math.abs(x) < frame.width + theirs.width;
  return isAhead ? fromBase(frame, { x: 0, y }) : undefined;
}

function goalBy(situation: Situation, troop: Troop, { frame: theirs }: Troop): Point {
  if (!situation.skill.foresight || isWalledOff(situation, troop, theirs)) return theirs;
  return flankOf(situation, troop, theirs) ?? aheadOf(troop, theirs) ?? theirs;
}

export function* huntOf(situation: Situation, troop: Troop): Work<Hunt | undefined> {
  if (!troop.unit.move) return undefined;
  for (const quarry of quarries(situation, troop).slice(0, MOST_TRIED)) {
    const room = situation.apart(troop.frame, quarry.frame) * situation.scale;
    const waypoint = yield* waypointOf(situation, troop, goalBy(situation, troop, quarry), room);
    if (waypoint) return { quarry, waypoint };
  }
  return undefined;
}
