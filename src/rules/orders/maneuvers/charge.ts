import { distance, fromBase, stature, toBase, within, type Base, type Point } from "../../geometry/base.ts";
import { clamp } from "../../numbers.ts";
import { edgeFacing, type Edge } from "../contact.ts";
import type { Footprint } from "../map-facts.ts";
import { bearing, dressed, shifted, shortTurn, stepFrom, turned } from "./body.ts";
import { slide } from "./legs.ts";
import { overlap } from "./overlap.ts";
import { Route, type Body } from "./route.ts";
import { firstWithRoom, type Surroundings } from "./surroundings.ts";

/** Ruling: a unit charges within this many degrees of where it faces, and turns no more to line up. */
const ARC = 60;
/** Degrees clockwise from where a base faces to where each of its faces looks. */
const OUTWARD: Record<Edge, number> = { front: 0, right: 90, rear: 180, left: 270 };
const EDGES: Edge[] = ["front", "right", "rear", "left"];

export interface Charge {
  bases: Footprint[];
  left: number[];
  edge: Edge;
}

function nearestPoint(base: Base, to: Point): Point {
  const { x, y } = toBase(base, to);
  const [across, down] = [base.width / 2, base.height / 2];
  return fromBase(base, { x: clamp(x, -across, across), y: clamp(y, -down, down) });
}

/** The headings to try: straight ahead, the shortest way, and at the middle of each base. */
function headings(frame: Base, targets: Footprint[]): number[] {
  const front = { ...frame, ...fromBase(frame, { x: 0, y: frame.height / 2 }), height: 0 };
  const shortest = targets.map((target) => {
    const to = nearestPoint(target, nearestPoint(front, target));
    return bearing({ ...front, ...nearestPoint(front, to) }, to);
  });
  const all = [0, ...shortest, ...targets.map((target) => bearing(front, target))];
  return [...new Set(all.map(Math.round))].filter((heading) => Math.abs(heading) <= ARC);
}

function turnOnto(frame: Base, struck: Base, edge: Edge): number {
  return shortTurn(struck.rotation + OUTWARD[edge] + 180 - frame.rotation);
}

/** The ways to stand flush against one face of a base: corner to corner, and else wherever the unit has come. */
function* linedUp({ frame, bases }: Body, struck: Base, edge: Edge): Generator<Footprint[]> {
  const isFlank = edge === "left" || edge === "right";
  const outward = { ...struck, rotation: struck.rotation + OUTWARD[edge] };
  const face = (isFlank ? struck.width : struck.height) / 2;
  const squared = bases.map((base) => turned(base, frame, turnOnto(frame, struck, edge)));
  const offsets = squared.map((base) => ({ x: toBase(outward, base).x, y: toBase(outward, base).y - base.height / 2 }));
  const front = Math.min(...offsets.map(({ y }) => y));
  const files = offsets.filter(({ y }) => y - front < stature(struck) / 2).map(({ x }) => x);
  const [nearest = 0] = files.sort((one, other) => Math.abs(one) - Math.abs(other));
  for (const across of [-nearest, 0]) {
    const by = fromBase({ ...outward, x: 0, y: 0 }, { x: across, y: face - front });
    yield squared.map((base) => shifted(base, by));
  }
}

/** The faces that a unit could line up on, from the one that it has come to. */
function facesMet({ frame, bases }: Body, struck: Base): Edge[] {
  const [nearest = frame] = bases.toSorted((one, other) => distance(one, struck) - distance(other, struck));
  const isBefore = (edge: Edge): boolean => {
    const outward = { ...struck, rotation: struck.rotation + OUTWARD[edge] };
    const face = (OUTWARD[edge] % 180 ? struck.width : struck.height) / 2;
    return toBase(outward, nearest).y > face && Math.abs(turnOnto(frame, struck, edge)) <= ARC;
  };
  return [...new Set([edgeFacing(struck, nearest), ...EDGES])].filter(isBefore);
}

function closeWith(around: Surroundings, come: Body, targets: Footprint[], origins: Footprint[]): Charge | undefined {
  const touches = (bases: Footprint[], target: Footprint): boolean =>
    bases.some((base) => overlap(base, target) >= -around.slack && within(base, target, around.slack));
  const touched = targets.filter((target) => touches(come.bases, target));
  const [struck] = touched.sort((one, other) => distance(come.frame, one) - distance(come.frame, other));
  if (!struck) return undefined;
  const body = { ...come, bases: dressed(come.bases, around.slack) };
  for (const edge of facesMet(body, struck)) {
    const layouts = [...linedUp(body, struck, edge)].filter((layout) => touches(layout, struck));
    const bases = firstWithRoom(around, layouts, origins);
    if (bases) return { bases, left: come.left, edge };
  }
  // With no room to line up, the unit fights as it stands.
  const bases = firstWithRoom(around, [come.bases], origins);
  const nearest = bases?.find((base) => touches([base], struck));
  return bases && nearest && { bases, left: come.left, edge: edgeFacing(struck, nearest) };
}

/** Takes a unit into contact with one of the `targets`, if it can get there. Ruling: lining up costs nothing. */
export function charge(around: Surroundings, start: Body, targets: Footprint[]): Charge | undefined {
  const reach = Math.min(...start.left);
  const near = targets.filter((target) => start.bases.some((base) => within(base, target, reach + around.slack)));
  if (!near.length) return undefined;
  const brush = Math.min(...start.bases.map(stature)) / 2;
  for (const heading of headings(start.frame, near)) {
    // The leg runs a little past the allowance, which cuts it to size.
    const leg = slide(stepFrom(start.frame, heading, reach + around.slack), brush);
    const closed = closeWith(around, new Route(around, start).go(leg).now, near, start.bases);
    if (closed) return closed;
  }
  return undefined;
}

/** The key of the reason why a charge does not get home. */
export function whyNoCharge({ frame, bases, left }: Body, targets: Footprint[]): string {
  const near = targets.filter((target) => bases.some((base) => within(base, target, Math.min(...left))));
  if (!near.length) return "DOMINOES.orders.maneuverRefusal.chargeTooFar";
  const isAhead = near.some((target) => Math.abs(bearing(frame, target)) <= ARC);
  return isAhead ? "DOMINOES.orders.maneuverRefusal.chargeBlocked" : "DOMINOES.orders.maneuverRefusal.chargeAside";
}
