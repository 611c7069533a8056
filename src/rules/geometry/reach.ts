import { EPSILON } from "../numbers.ts";
import type { Area as MapArea } from "./areas.ts";
import { between, core, corners, type Base, type Point } from "./base.ts";
import type { Bounds } from "./bounds.ts";
import { costOf, roughShare } from "./terrain.ts";
import { blocked, type Wall } from "./walls.ts";

export type Edge = [Point, Point];

/** A part of the map: polygons that fill it without overlapping, and its border in no order. */
export interface Zone {
  patches: Point[][];
  border: Edge[];
}

/** A figure's move, from where its center is. */
export interface Walk {
  walls: readonly Wall[];
  bounds: Bounds;
  start: Point;
  /** How far it may go, as `length` counts. */
  limit: number;
  length: (path: readonly Point[]) => number;
  /** Distance through these counts double. */
  rough?: readonly MapArea[];
  /** No way within the limit leads farther from the start than this many pixels. */
  radius: number;
  /** Places that are to be left out, such as those in the dark. */
  shows?(place: Point): boolean;
}

/** The corners of a grid's space, counted from its center. */
export type Space = Point[];

/** A move that would take in more spaces than this is as good as unlimited. */
const MOST_SPACES = 4000;
/** Without a grid, a move is tried in this many strides each way, and its border then found by halving. */
const STRIDES = 16;
const HALVINGS = 6;
const ARC_STEPS = 96;

interface Stop extends Point {
  /** The shortest way to it that has been found, from the start. */
  way: Point[];
  cost: number;
}

const plus = (one: Point, other: Point): Point => ({ x: one.x + other.x, y: one.y + other.y });

/** Sums of a hexagon's sides drift, so places are known by their rounded offset from an origin. */
function keysFrom(origin: Point): (place: Point) => string {
  return ({ x, y }) => `${Math.round(x - origin.x + 0.123)} ${Math.round(y - origin.y + 0.123)}`;
}

function isWithin(bounds: Bounds, { x, y }: Point): boolean {
  return x >= bounds.x && x <= bounds.x + bounds.width && y >= bounds.y && y <= bounds.y + bounds.height;
}

function edgesOf(polygon: Point[]): Edge[] {
  return polygon.map((corner, index) => [corner, polygon[(index + 1) % polygon.length] ?? corner]);
}

/** The steps to the neighboring spaces: across each edge, and on squares across each corner. */
function stepsOf(space: Space): Point[] {
  const straight = edgesOf(space).map(([a, b]) => plus(a, b));
  return space.length === 4 ? [...straight, ...space.map((corner) => plus(corner, corner))] : straight;
}

/** The edges of a space beyond which the zone ends. */
function borderOf(center: Point, space: Space, isInside: (place: Point) => boolean): Edge[] {
  return edgesOf(space)
    .filter(([a, b]) => !isInside(plus(center, plus(a, b))))
    .map(([a, b]) => [plus(center, a), plus(center, b)]);
}

function isEasy({ rough }: Walk, from: Point, to: Point): boolean {
  return !rough?.length || !roughShare(from, to, rough);
}

/** Goes on from a stop to a place, straight from the turn of its way that makes it cheapest. */
function goOn(walk: Walk, from: Stop, place: Point): Stop | undefined {
  let best: Stop | undefined;
  for (const [index, turn] of from.way.entries()) {
    if (blocked(turn, place, walk.walls)) continue;
    const way = [...from.way.slice(0, index + 1), place];
    const cost = costOf(way, walk.rough ?? [], walk.length);
    if (cost < (best?.cost ?? Infinity) - EPSILON) best = { ...place, way, cost };
    if (isEasy(walk, turn, place)) break;
  }
  return best && best.cost <= walk.limit + EPSILON ? best : undefined;
}

/** Every place that whole steps lead to within the limit, by its key. Null if there are too many. */
function stopsOf(walk: Walk, steps: Point[]): Map<string, Stop> | null {
  const keyOf = keysFrom(walk.start);
  const first: Stop = { ...walk.start, way: [walk.start], cost: 0 };
  const stops = new Map([[keyOf(first), first]]);
  const queue = [first];
  for (const from of queue) {
    if (stops.size > MOST_SPACES) return null;
    for (const place of steps.map((step) => plus(from, step))) {
      const known = stops.get(keyOf(place));
      const isStraight = !!known && known.way.length <= 2 && isEasy(walk, walk.start, place);
      const stop = isStraight || !isWithin(walk.bounds, place) ? undefined : goOn(walk, from, place);
      if (!stop || stop.cost >= (known?.cost ?? Infinity) - EPSILON) continue;
      stops.set(keyOf(place), stop);
      queue.push(stop);
    }
  }
  for (const [key, stop] of stops) if (walk.shows?.(stop) === false) stops.delete(key);
  return stops;
}

/** The spaces of a grid that a move can end in. */
export function spacesInReach(walk: Walk, space: Space): Zone | null {
  const stops = stopsOf(walk, stepsOf(space));
  if (!stops) return null;
  const keyOf = keysFrom(walk.start);
  const centers = [...stops.values()];
  return {
    patches: centers.map((center) => space.map((corner) => plus(center, corner))),
    border: centers.flatMap((center) => borderOf(center, space, (place) => stops.has(keyOf(place)))),
  };
}

/** The last point on the line from a stop to a place that is still in reach. */
function farthest(walk: Walk, from: Stop, toward: Point): Point {
  let [near, far] = [0, 1];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const share = (near + far) / 2;
    const place = between(from, toward, share);
    if (isWithin(walk.bounds, place) && walk.shows?.(place) !== false && goOn(walk, from, place)) near = share;
    else far = share;
  }
  return between(from, toward, near);
}

/** Adds to a zone the part of a square that is in reach. */
function addSquare(zone: Zone, walk: Walk, square: Point[], stopAt: (place: Point) => Stop | undefined): void {
  const points = edgesOf(square).flatMap(([a, b]) => {
    const [from, to] = [stopAt(a), stopAt(b)];
    if (from && to) return [{ at: a, leaves: false }];
    if (to) return [{ at: farthest(walk, to, a), leaves: false }];
    if (!from) return [];
    return [
      { at: a, leaves: false },
      { at: farthest(walk, from, b), leaves: true },
    ];
  });
  const patch = points.map(({ at }) => at);
  zone.patches.push(patch);
  zone.border.push(...edgesOf(patch).filter((_edge, index) => points[index]?.leaves));
}

function squareAround(center: Point, side: number): Point[] {
  const offsets = [
    { x: -side / 2, y: -side / 2 },
    { x: side / 2, y: -side / 2 },
    { x: side / 2, y: side / 2 },
    { x: -side / 2, y: side / 2 },
  ];
  return offsets.map((offset) => plus(center, offset));
}

/** Where a move can end on a map with no grid. */
export function groundInReach(walk: Walk): Zone | null {
  const longest = Math.min(walk.radius, Math.hypot(walk.bounds.width, walk.bounds.height));
  const stride = 2 * Math.ceil(longest / STRIDES / 2);
  const stops = stopsOf(walk, stepsOf(squareAround({ x: 0, y: 0 }, stride)));
  if (!stops) return null;
  const keyOf = keysFrom(walk.start);
  const middles = [...stops.values()].flatMap((stop) => squareAround(stop, stride));
  const zone: Zone = { patches: [], border: [] };
  for (const middle of new Map(middles.map((each) => [keyOf(each), each])).values()) {
    addSquare(zone, walk, squareAround(middle, stride), (place) => stops.get(keyOf(place)));
  }
  return zone;
}

/** The border of the spaces round `start` that are inside a limited range. Only those along it are looked at. */
export function borderOfSpaces(start: Point, space: Space, isInside: (center: Point) => boolean): Edge[] {
  const steps = stepsOf(space);
  const [outward = start] = steps;
  let first = start;
  while (isInside(plus(first, outward))) first = plus(first, outward);
  const keyOf = keysFrom(start);
  const met = new Map([[keyOf(first), first]]);
  const border: Edge[] = [];
  for (const center of met.values()) {
    const edges = isInside(center) ? borderOf(center, space, isInside) : [];
    border.push(...edges);
    for (const next of edges.length ? steps.map((step) => plus(center, step)) : []) met.set(keyOf(next), next);
  }
  return border;
}

/** The line that lies `distance` from the edge of a base. */
export function borderAround(base: Base, distance: number): Edge[] {
  const radius = core(base).radius + distance;
  const points = Array.from({ length: ARC_STEPS }, (_, step) => {
    const angle = (2 * Math.PI * (step + 0.5)) / ARC_STEPS;
    const along = ({ x, y }: Point): number => x * Math.cos(angle) + y * Math.sin(angle);
    const [foremost = base] = corners(base).sort((one, other) => along(other) - along(one));
    return plus(foremost, { x: radius * Math.cos(angle), y: radius * Math.sin(angle) });
  });
  return edgesOf(points);
}
