import { type Data, randomID } from "../../common/data.ts";
import type { Point } from "../grid/grid.ts";
import type { TokenDocument } from "./token.ts";

export interface Position extends Point {
  elevation: number;
  width: number;
  height: number;
  shape: number;
  /** On v14 only. */
  level?: string;
}

export type Waypoint = Partial<Position> & { action?: string };
type Stop = Position & { action: string };

export interface Constraints {
  ignoreWalls?: boolean;
  /** dnd5e's own. */
  ignoreTokens?: boolean;
}

/** What a caller may say about one token's move, under `options.movement[id]`. */
export interface MovePlan {
  waypoints?: Waypoint[];
  method?: string;
  autoRotate?: boolean;
  constrainOptions?: Constraints;
}

export interface Movement {
  origin: Position;
  destination: Position;
  passed: { waypoints: Stop[] };
  autoRotate: boolean;
}

export const POSITION = ["x", "y", "elevation", "width", "height", "shape", "level"] as const;

/** How closely a token comes up to a wall where there is no grid. */
const STEP_PIXELS = 4;

/** Each part of the position comes from the last layer that has it. */
export function positionOf(...layers: object[]): Position {
  const entries = POSITION.map((key) => [key, (layers as Data[]).findLast((layer) => layer[key] !== undefined)?.[key]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Position;
}

export function planFor(id: string, options: Data): MovePlan {
  return (options.movement as Record<string, MovePlan> | undefined)?.[id] ?? {};
}

/** The places on the way from one stop to the next, which is the last of them. */
function stepsOf(token: TokenDocument, from: Position, to: Stop): Stop[] {
  const { isGridless, size } = token.parent.grid;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const count = Math.round(Math.max(Math.abs(dx), Math.abs(dy)) / (isGridless ? STEP_PIXELS : size));
  const between = Array.from({ length: Math.max(0, count - 1) }, (_, i) => {
    const share = (i + 1) / count;
    const { x, y } = token.getSnappedPosition({ x: from.x + dx * share, y: from.y + dy * share });
    return { ...to, ...from, action: to.action, x: Math.round(x), y: Math.round(y) };
  });
  return [...between, to];
}

/** The stops that are reached. A token that meets an obstacle gets as far as the step before it. */
function constrain(token: TokenDocument, origin: Position, stops: Stop[], constraints: Constraints): Stop[] {
  const passed: Stop[] = [];
  for (const stop of stops) {
    const from = passed.at(-1) ?? origin;
    const steps = stop.action === "displace" ? [] : stepsOf(token, from, stop);
    const barred = token._firstBarredStep(from, steps, constraints);
    if (barred >= 0) return [...passed, ...steps.slice(0, barred).slice(-1)];
    passed.push(stop);
  }
  return passed;
}

/** Any change of position is a move, which walls stop, whether it has waypoints or not. Null if it gets nowhere. */
export function planMovement(token: TokenDocument, changes: Data, plan: MovePlan): Movement | null {
  const { waypoints = [positionOf(changes)], method = "api", autoRotate = false, constrainOptions = {} } = plan;
  const origin = positionOf(token._source);
  const stops: Stop[] = [];
  for (const waypoint of waypoints) {
    const next = positionOf(stops.at(-1) ?? origin, waypoint);
    stops.push({ action: "walk", ...waypoint, ...next, x: Math.round(next.x), y: Math.round(next.y) });
  }
  const passed = constrain(token, origin, stops, constrainOptions);
  const end = passed.at(-1);
  if (!end) return null;
  const none = { waypoints: [], distance: 0, cost: 0, spaces: 0, diagonals: 0 };
  const { distance, cost, spaces, diagonals } = token.parent.grid.measurePath(
    [origin, ...passed].map((point) => token.getCenterPoint(point)),
  );
  const movement = {
    id: randomID(),
    chain: [],
    origin,
    destination: positionOf(end),
    passed: { waypoints: passed, distance, cost, spaces, diagonals },
    pending: none,
    history: none,
    method,
    constrainOptions,
    constrained: end !== stops.at(-1),
    autoRotate,
    showRuler: false,
  };
  return movement;
}

/** What a move writes to its token. */
export function changesOf({ origin, destination, passed, autoRotate }: Movement): Data {
  const changed = POSITION.filter((key) => destination[key] !== origin[key]);
  const changes: Data = Object.fromEntries(changed.map((key) => [key, destination[key]]));
  const from = passed.waypoints.at(-2) ?? origin;
  const [dx, dy] = [destination.x - from.x, destination.y - from.y];
  if (autoRotate && (dx || dy)) changes.rotation = ((Math.atan2(dy, dx) * 180) / Math.PI + 270) % 360;
  return changes;
}
