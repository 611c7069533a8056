import { distance, fromBase, RADIANS, toBase, type Base, type Point } from "../../geometry/base.ts";
import { clamp } from "../../numbers.ts";
import { bearing, shortTurn, stepFrom } from "./body.ts";
import type { Shape } from "./kinds.ts";
import { slide, swingOn, turnOn, wheelOn } from "./legs.ts";
import type { Route } from "./route.ts";
import type { Maneuver } from "./types.ts";

/** Ruling: an oblique, and a fall-back, go up to this many degrees to either side. */
const SLANT = 45;
const MOST_TURN = 90;
/** A wheel or a turn that is given neither goal nor angle goes this far to the right. */
const USUAL_WHEEL = 45;

interface Wish extends Pick<Maneuver, "goal" | "angle"> {
  isGroup?: boolean;
}

/** The step toward a goal that keeps within `spread` degrees of a heading. With no goal, all that is left. */
function stepToward(route: Route, goal: Point | undefined, heading: number, spread: number): Point {
  const { frame, left } = route.now;
  if (!goal) return stepFrom(frame, heading, Math.max(0, Math.min(...left)));
  const wanted = shortTurn(bearing(frame, goal) - heading);
  const allowed = clamp(wanted, -spread, spread);
  const length = distance(frame, goal) * Math.cos((wanted - allowed) * RADIANS);
  return stepFrom(frame, heading + allowed, Math.max(0, length));
}

function advance(route: Route, goal: Point | undefined): void {
  route.go(slide(stepToward(route, goal, 0, 0)));
}

/** How far a frame wheels on a corner until its center line runs through the goal. `side` is 1 for the right. */
function wheelToward(frame: Base, goal: Point, side: number): number {
  const offset = toBase(frame, goal);
  const half = frame.width / 2;
  const [inward, ahead] = [-side * offset.x - half, offset.y - frame.height / 2];
  const away = Math.hypot(inward, ahead);
  // No wheel points at a goal within the circle that the center itself describes.
  const pointing = Math.atan2(inward, ahead) + Math.asin(Math.min(1, half / away));
  const degrees = away > half ? pointing : Math.atan2(Math.max(0, ahead), -inward);
  return clamp(Math.abs(degrees) / RADIANS, 0, MOST_TURN);
}

function wheel(route: Route, { goal, angle }: Wish): Point {
  const { frame } = route.now;
  const wanted = angle ?? (goal ? bearing(frame, goal) : USUAL_WHEEL);
  const side = wanted < 0 ? -1 : 1;
  const pivot = fromBase(frame, { x: (-side * frame.width) / 2, y: frame.height / 2 });
  const toGoal = angle === undefined && goal;
  const degrees = toGoal ? wheelToward(frame, goal, side) : Math.min(MOST_TURN, Math.abs(wanted));
  route.go(wheelOn(pivot, side * degrees, frame));
  if (toGoal) advance(route, goal);
  return pivot;
}

function turn(route: Route, { goal, angle, isGroup }: Wish): void {
  const { frame } = route.now;
  const wanted = angle ?? (goal ? bearing(frame, goal) : MOST_TURN);
  const degrees = clamp(wanted, -MOST_TURN, MOST_TURN);
  route.go(isGroup ? swingOn(frame, degrees) : turnOn(frame, degrees));
  if (goal) advance(route, goal);
}

/** With no goal, a unit steps to its right by its own frontage. */
function stepAside(route: Route, goal: Point | undefined): void {
  const { frame } = route.now;
  const toLeft = goal ? toBase(frame, goal).x : -frame.width;
  route.go(slide(stepFrom(frame, -90, toLeft)));
}

function passThrough(route: Route, goal: Point | undefined): void {
  const isBehind = goal && toBase(route.now.frame, goal).y < 0;
  route.go(slide(stepToward(route, goal, isBehind ? 180 : 0, 0), Infinity));
}

/** Sends a route the way that a shape of maneuver goes. Gives the pivot of a wheel. */
export function steer(route: Route, shape: Shape, wish: Wish): Point | undefined {
  const { goal } = wish;
  if (shape === "wheel") return wheel(route, wish);
  if (shape === "turn") turn(route, wish);
  else if (shape === "oblique") route.go(slide(stepToward(route, goal, 0, SLANT)));
  else if (shape === "back") route.go(slide(stepToward(route, goal, 180, SLANT)));
  else if (shape === "aside") stepAside(route, goal);
  else if (shape === "through") passThrough(route, goal);
  else advance(route, goal);
  return undefined;
}
