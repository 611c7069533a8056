import { distance, fromBase, within, type Base, type Point } from "../../geometry/base.ts";
import type { Work } from "../../geometry/flood.ts";
import { bearing, shifted, shortTurn, stepFrom } from "../maneuvers/body.ts";
import { surroundingsOf } from "../maneuvers/surroundings.ts";
import type { Situation, Troop } from "./situation.ts";
import { isWalledOff, roundWalls } from "./walls.ts";

/** Degrees off the straight way that a unit tries, to get by what is in it. */
const SWERVES = [0, 25, -25, 50, -50, 75, -75, 100, -100];
/** How much a turn from its present facing counts against a heading, so that it keeps to the side that it chose. */
const STEADINESS = 0.5;
/** The share of its frontage that must be clear: bases brush past each other. */
const LANE = 0.8;

/** The ground that a unit would cross on a heading. */
function laneOf(frame: Base, heading: number, length: number): Base {
  const turned = { ...frame, rotation: frame.rotation + heading };
  const center = fromBase(turned, { x: 0, y: (frame.height + length) / 2 });
  return { ...turned, ...center, width: frame.width * LANE, height: length };
}

function obstaclesOf({ view, facts, friends }: Situation, troop: Troop, reach: number): Base[] {
  const { obstacles } = surroundingsOf({ options: view.options, units: [] }, facts, [], troop.bases, reach);
  const walls = obstacles.filter(({ kind }) => kind === "wall").map(({ shape }) => shape);
  return [...walls, ...friends.filter((friend) => friend !== troop).map(({ frame }) => frame)];
}

/** The goal, or a point on the nearest heading to it that no friend and no wall is in. */
function pastObstacles(situation: Situation, troop: Troop, goal: Point, room: number): Point {
  const { frame, unit } = troop;
  const stride = Math.max(unit.move * situation.scale, frame.width / 2);
  const length = Math.min(stride, room);
  const obstacles = obstaclesOf(situation, troop, length);
  const isClear = (heading: number): boolean => {
    const lane = laneOf(frame, heading, length);
    return !obstacles.some((shape) => within(lane, shape, 0));
  };
  const wanted = bearing(frame, goal);
  if (isClear(wanted)) return goal;
  const bother = (heading: number): number =>
    Math.abs(shortTurn(heading - wanted)) + STEADINESS * Math.abs(shortTurn(heading));
  const headings = SWERVES.map((swerve) => wanted + swerve);
  if (Math.abs(wanted) < 90) headings.push(0);
  const heading = headings.sort((one, other) => bother(one) - bother(other)).find(isClear);
  return heading === undefined ? goal : shifted(frame, stepFrom(frame, heading, 2 * stride));
}

/**
 * The point that a unit steers for now, on its way to a goal. It needs the way clear for `room` scene units at most.
 * Nothing if the walls leave it no way.
 */
export function* waypointOf(situation: Situation, troop: Troop, goal: Point, room = Infinity): Work<Point | undefined> {
  const { frame } = troop;
  if (!isWalledOff(situation, troop, goal)) {
    return pastObstacles(situation, troop, goal, Math.min(distance(frame, goal), room));
  }
  const corner = yield* roundWalls(situation, troop, goal, frame.width);
  if (!corner) return isWalledOff(situation, troop, goal, 0) ? undefined : goal;
  // It aims beyond the corner, so as to come out where it has room to turn.
  const beyond = shifted({ ...frame, ...corner }, stepFrom(frame, bearing(frame, corner), frame.width / 2));
  return pastObstacles(situation, troop, beyond, distance(frame, corner));
}
