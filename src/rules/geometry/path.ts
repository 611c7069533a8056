import type { Point } from "./base.ts";
import { between, blocked, distance, distanceToWall, type Wall } from "./walls.ts";

export interface Area extends Point {
  width: number;
  height: number;
}

export interface Ground {
  walls: readonly Wall[];
  /** With `x` and `y` at its top left corner. */
  bounds: Area;
}

/** The search grows coarser on a map that would need more points than this. */
const MOST_POINTS = 60_000;
/** Walls are looked up by squares of this many steps a side. */
const SQUARE = 8;
const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y, cost: x && y ? 7 : 5 })));

interface Place extends Point {
  column: number;
  row: number;
  previous?: Place;
}

/** Gives the walls that a step from a point could cross. */
function nearbyWalls(walls: readonly Wall[], step: number): (point: Point) => Wall[] {
  const size = SQUARE * step;
  const squares = new Map<number, Wall[]>();
  return ({ x, y }) => {
    const [column, row] = [Math.round(x / size), Math.round(y / size)];
    const key = column * MOST_POINTS + row;
    const center = { x: column * size, y: row * size };
    const near = squares.get(key) ?? walls.filter((wall) => distanceToWall(center, wall) <= size);
    squares.set(key, near);
    return near;
  };
}

/** Drops the points that can be cut across to while keeping `margin` from the ends of walls. */
function straighten(points: Point[], walls: readonly Wall[], margin: number): Point[] {
  const path: Point[] = [];
  points.forEach(({ x, y }, index) => {
    const [a, b] = [path.at(-1), points[index + 1]];
    const grazes = (end: Point): boolean => !a || !b || distanceToWall(end, { a, b }) < margin;
    if (!a || !b || blocked(a, b, walls) || walls.some((wall) => grazes(wall.a) || grazes(wall.b))) path.push({ x, y });
  });
  return path;
}

/**
 * The way from `start`, which is its first point, to the nearest place whose `shortfall` is 0 or less. If no such place
 * can be reached it leads to the one with the least. Places are tried `stride` apart.
 */
export function findPath(start: Point, ground: Ground, stride: number, shortfall: (place: Point) => number): Point[] {
  const { walls, bounds } = ground;
  const step = Math.max(stride, Math.sqrt((bounds.width * bounds.height) / MOST_POINTS), 1);
  const wallsNear = nearbyWalls(walls, step);
  const outside = ({ x, y }: Point): number =>
    Math.max(0, bounds.x - x, x - bounds.x - bounds.width) + Math.max(0, bounds.y - y, y - bounds.y - bounds.height);
  let best: Place = { x: start.x, y: start.y, column: 0, row: 0 };
  let least = Infinity;
  const settled = new Set<number>();
  // Costs are small whole numbers, so a list for each cost serves as the priority queue.
  const byCost: (Place[] | undefined)[] = [[best]];
  for (let cost = 0; cost < byCost.length && least > 0 && settled.size < 2 * MOST_POINTS; cost++) {
    for (const place of byCost[cost] ?? []) {
      const key = place.column * MOST_POINTS + place.row;
      if (settled.has(key)) continue;
      settled.add(key);
      const short = shortfall(place);
      if (short < least) [best, least] = [place, short];
      if (least <= 0) break;
      const near = wallsNear(place);
      for (const offset of STEPS) {
        const [column, row] = [place.column + offset.x, place.row + offset.y];
        if (settled.has(column * MOST_POINTS + row)) continue;
        const next = { x: start.x + column * step, y: start.y + row * step, column, row, previous: place };
        const strays = outside(next) > 0 && outside(next) >= outside(place);
        if (!strays && !blocked(place, next, near)) (byCost[cost + offset.cost] ??= []).push(next);
      }
    }
  }
  const points: Point[] = [];
  for (let place: Place | undefined = best; place; place = place.previous) points.push(place);
  return straighten(points.reverse(), walls, step / 2);
}

export function pathLength(path: readonly Point[]): number {
  return path.reduce((sum, point, index) => sum + distance(path[index - 1] ?? point, point), 0);
}

/** The first `length` of a path. */
export function cutPath(path: readonly Point[], length: number): Point[] {
  const cut: Point[] = [];
  let left = length;
  for (const point of path) {
    const last = cut.at(-1) ?? point;
    const leg = distance(last, point);
    if (leg > left) return left > 0 ? [...cut, between(last, point, left / leg)] : cut;
    cut.push(point);
    left -= leg;
  }
  return cut;
}
