import { EPSILON } from "../numbers.ts";
import { extentOf, type Area } from "./areas.ts";
import { distance, type Base, type Point } from "./base.ts";
import { Flood, type Work } from "./flood.ts";
import { Lattice, meshFor, type Board } from "./lattice.ts";
import { costOf, type Terrain } from "./terrain.ts";
import { someWallAlong } from "./wall-index.ts";
import { blocked, distanceToWall, type Wall } from "./walls.ts";

/** The spots that one move can end on, nearest first, and the search that found them. */
export interface Reach {
  spots: number[];
  flood: Flood;
}

/** A longer move is cut short, which bounds the work for a figure with no limit. */
const MOST_IN_REACH = 3_000;
/** Each store of a lattice holds about this many numbers, and then starts afresh. */
const MOST_STORED = 4_000_000;
const MOST_LATTICES = 12;
/** A search may overshoot a move by this share, for its sums are rounded. The path itself is then checked. */
const SLACK = 1.001;

/** Remembers up to `most` results. */
export class Store<Key, Value> {
  readonly #values = new Map<Key, Value>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  get(key: Key): Value | undefined {
    return this.#values.get(key);
  }

  keep(key: Key, value: Value): Value {
    if (this.#values.size >= this.#most) this.#values.clear();
    this.#values.set(key, value);
    return value;
  }
}

/** The ways over one map for bases of one size. What it remembers changes how long an answer takes, never the answer. */
export class Routes {
  readonly lattice: Lattice;
  readonly #board: Board;
  readonly #footholds: Store<string, number[]>;
  readonly #fields: Store<Area | number, Flood>;
  readonly #reaches: Store<string, Reach>;

  constructor({ terrain, bounds, ruler }: Board, lattice: Lattice) {
    this.lattice = lattice;
    this.#board = { terrain, bounds, ruler };
    this.#footholds = new Store(MOST_STORED / 100);
    this.#fields = new Store(MOST_STORED / lattice.size);
    this.#reaches = new Store(MOST_STORED / lattice.size);
  }

  /** The spots that a point leads straight to, nearest first. */
  footholds(point: Point): number[] {
    const key = `${point.x} ${point.y}`;
    const known = this.#footholds.get(key);
    if (known) return known;
    const isOpen = (spot: number): boolean => !blocked(point, this.lattice.point(spot), this.#board.terrain.walls);
    return this.#footholds.keep(key, this.lattice.around(point).filter(isOpen));
  }

  /** What it costs from each spot to get into an area, or to a point. */
  toward(goal: Area | Point): Flood {
    const key = "shapes" in goal ? goal : (this.footholds(goal)[0] ?? -1);
    const known = this.#fields.get(key);
    if (known) return known;
    const spots = typeof key === "number" ? [key] : [...this.lattice.inside(key)];
    const sources = spots.filter((spot) => spot >= 0).map((spot): [number, number] => [spot, 0]);
    return this.#fields.keep(key, new Flood(this.lattice, sources, true));
  }

  /** `limit` is in scene units. */
  *reach(from: Base, limit: number): Work<Reach> {
    const key = `${from.x} ${from.y} ${limit}`;
    const known = this.#reaches.get(key);
    if (known) return known;
    const firstStep = (spot: number): [number, number] => [spot, this.cost([from, this.lattice.baseAt(spot)])];
    const flood = new Flood(this.lattice, this.footholds(from).map(firstStep), false);
    const spots = yield* flood.spread(limit * SLACK, MOST_IN_REACH);
    return this.#reaches.keep(key, { spots, flood });
  }

  /** As the ruler counts it, with rough ground double. */
  cost(path: readonly Base[]): number {
    const { terrain, ruler } = this.#board;
    return costOf(path, terrain.areas, (part) => ruler.length(part));
  }

  /** The way to a spot in reach, with as few turns as walls and rough ground allow. Null if it is over the limit. */
  path(from: Base, { flood }: Reach, spot: number, limit: number): Base[] | null {
    const stops = flood.wayTo(spot);
    const path = [from];
    let [turn, spent] = [from, 0];
    for (let first = 0; first < stops.length;) {
      const isShortCut = (stop: number): boolean => this.#isShortCut(turn, stop, flood.costAt(stop) - spent);
      let last = stops.length - 1;
      while (last > first && !isShortCut(stops[last] ?? spot)) {
        last = Math.max(first, last - Math.ceil((last - first) / 4));
      }
      const stop = stops[last] ?? spot;
      [turn, spent, first] = [this.lattice.baseAt(stop), flood.costAt(stop), last + 1];
      if (distance(turn, from) > EPSILON) path.push(turn);
    }
    return this.cost(path) <= limit + EPSILON ? path : null;
  }

  #isShortCut(from: Base, spot: number, longWay: number): boolean {
    const { walls } = this.#board.terrain;
    const to = this.lattice.baseAt(spot);
    if (blocked(from, to, walls)) return false;
    const margin = this.lattice.step / 4;
    const grazes = ({ a, b }: Wall): boolean => [a, b].some((end) => distanceToWall(end, { a: from, b: to }) < margin);
    return !someWallAlong(walls, from, to, grazes, margin) && this.cost([from, to]) <= longWay * (1 + EPSILON);
  }
}

const routesByTerrain = new WeakMap<Terrain, Store<string, Routes>>();

/** Bases of one size share them, however they are turned. They last as long as the board's `terrain` does. */
export function routesFor(board: Board, base: Base): Routes {
  const { terrain, bounds, ruler } = board;
  const store = routesByTerrain.get(terrain) ?? new Store<string, Routes>(MOST_LATTICES);
  routesByTerrain.set(terrain, store);
  const mesh = meshFor(board, base);
  const diagonal = ruler.length([0, 2].map((spaces) => ({ x: spaces * ruler.size, y: spaces * ruler.size })));
  const shape = [base.width, base.height, base.round, base.elevation ?? 0];
  const map = [ruler.type, ruler.size, diagonal, bounds.x, bounds.y, bounds.width, bounds.height];
  const key = [...shape, ...map, mesh.origin.x, mesh.origin.y].join();
  return store.get(key) ?? store.keep(key, new Routes(board, new Lattice(board, { ...base, rotation: 0 }, mesh)));
}

export function middleOf(goal: Area | Point): Point {
  if (!("shapes" in goal)) return goal;
  const { x, y, width, height } = extentOf(goal);
  return { x: x + width / 2, y: y + height / 2 };
}
