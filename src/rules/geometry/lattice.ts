import { areaAt, extentOf, isInside, type Area } from "./areas.ts";
import { distance, stature, type Base, type Point } from "./base.ts";
import type { Bounds } from "./bounds.ts";
import type { Ruler } from "./measure.ts";
import { roughShare, type Terrain } from "./terrain.ts";
import { someWallAlong } from "./wall-index.ts";
import { blocked, distanceToWall } from "./walls.ts";

/** A map with nobody on it. */
export interface Board {
  terrain: Terrain;
  bounds: Bounds;
  /** Its grid starts at pixel 0, 0 of the scene. */
  ruler: Ruler;
}

/** The points `origin + column * across + row * down`. */
interface Mesh {
  origin: Point;
  across: Point;
  down: Point;
  /** The columns and rows to each neighbor, ordered so that the opposite of one is as far from the other end. */
  steps: [number, number][];
}

/** A map that would need more spots than this gets a coarser lattice. */
const MOST_SPOTS = 40_000;
/** A figure stops no nearer to a wall than this share of its base. */
const ELBOW_ROOM = 0.4;
const BY_WALL = 1.2;
const ROOM = { cramped: 1, byWall: 2, open: 3 };
/** Where a diagonal step is as short as a straight one, this keeps ways from zigzagging. */
const SLANT = 1e-4;
const HEX_LINE = Math.sqrt(3) / 2;
// prettier-ignore
const SQUARE_STEPS: Mesh["steps"] = [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];
const HEX_STEPS = SQUARE_STEPS.filter(([column, row]) => column !== row);

function squareMesh(origin: Point, step: number): Mesh {
  return { origin, across: { x: step, y: 0 }, down: { x: 0, y: step }, steps: SQUARE_STEPS };
}

function locate({ origin, across, down }: Mesh, point: Point): { column: number; row: number } {
  const [x, y] = [point.x - origin.x, point.y - origin.y];
  const area = across.x * down.y - across.y * down.x;
  return { column: (x * down.y - y * down.x) / area, row: (y * across.x - x * across.y) / area };
}

function pointOf({ origin, across, down }: Mesh, column: number, row: number): Point {
  return { x: origin.x + column * across.x + row * down.x, y: origin.y + column * across.y + row * down.y };
}

function hexMesh({ type, size }: Ruler, base: Base, step: number): Mesh {
  const turned = (x: number, y: number): Point => (type.endsWith("rows") ? { x, y } : { x: y, y: x });
  const origin = turned(type.includes("even") ? size / 2 : 0, size / HEX_LINE / 2);
  const mesh = { origin, across: turned(step, 0), down: turned(step / 2, step * HEX_LINE), steps: HEX_STEPS };
  if (stature(base) < 1.5 * size) return mesh;
  // A large token has several shapes on hexagons. Whole steps keep it as well snapped as it is.
  const { column, row } = locate(mesh, base);
  const { x, y } = pointOf(mesh, column - Math.round(column), row - Math.round(row));
  return { ...mesh, origin: { x: Math.round(x), y: Math.round(y) } };
}

/** Where the center of a base may stop: snapped to the grid, or without one half a base apart. */
export function meshFor({ ruler, bounds }: Board, base: Base): Mesh {
  const { type, size } = ruler;
  const finest = Math.sqrt((bounds.width * bounds.height) / MOST_SPOTS);
  if (type === "none") {
    return squareMesh(bounds, Math.ceil(Math.max(1, finest, Math.min(stature(base), size) / 2)));
  }
  const step = size * Math.max(1, Math.ceil(finest / size));
  if (type !== "square") return hexMesh(ruler, base, step);
  const middle = (length: number): number => (Math.max(1, Math.round(length / size)) % 2) * (size / 2);
  return squareMesh({ x: middle(base.width), y: middle(base.height) }, step);
}

/** The spots of a map for bases of one size, by number. Walls and rough ground are looked at only where a search goes. */
export class Lattice {
  readonly size: number;
  /** What to add to a spot's number for each of its neighbors. */
  readonly offsets: number[];
  /** In pixels, between neighbors. */
  readonly step: number;
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly #terrain: Terrain;
  readonly #mesh: Mesh;
  readonly #base: Base;
  readonly #first: { column: number; row: number };
  readonly #columns: number;
  readonly #lengths: number[];
  readonly #onMap: Uint8Array;
  /** By spot and direction; 0 until it is known. */
  readonly #costs: Float32Array;
  readonly #room: Int8Array;
  readonly #shelter: Int8Array;
  readonly #insides = new WeakMap<Area, Set<number>>();

  constructor({ terrain, bounds, ruler }: Board, base: Base, mesh: Mesh) {
    const [right, bottom] = [bounds.x + bounds.width, bounds.y + bounds.height];
    const corners = [bounds.x, right].flatMap((x) => [bounds.y, bottom].map((y) => locate(mesh, { x, y })));
    const columns = corners.map(({ column }) => column);
    const rows = corners.map(({ row }) => row);
    // A rim of spots off the map saves every search from asking where the lattice ends.
    this.#first = { column: Math.floor(Math.min(...columns)) - 1, row: Math.floor(Math.min(...rows)) - 1 };
    this.#columns = Math.ceil(Math.max(...columns)) + 2 - this.#first.column;
    this.size = this.#columns * (Math.ceil(Math.max(...rows)) + 2 - this.#first.row);
    this.#terrain = terrain;
    this.#mesh = mesh;
    this.#base = base;
    this.step = Math.hypot(mesh.across.x, mesh.across.y);
    this.offsets = mesh.steps.map(([column, row]) => row * this.#columns + column);
    // Two steps are measured, since every other diagonal may count double.
    this.#lengths = mesh.steps.map(([column, row]) => {
      const length = ruler.length([pointOf(mesh, 0, 0), pointOf(mesh, 2 * column, 2 * row)]) / 2;
      return column && row && mesh.steps === SQUARE_STEPS ? length * (1 + SLANT) : length;
    });
    this.#costs = new Float32Array(this.size * mesh.steps.length);
    this.#room = new Int8Array(this.size);
    this.#shelter = new Int8Array(this.size);
    this.#onMap = new Uint8Array(this.size);
    this.xs = new Float64Array(this.size);
    this.ys = new Float64Array(this.size);
    const [halfWidth, halfHeight] = [base.width / 2 - 1, base.height / 2 - 1];
    for (let spot = 0; spot < this.size; spot++) {
      const column = this.#first.column + (spot % this.#columns);
      const { x, y } = pointOf(mesh, column, this.#first.row + Math.floor(spot / this.#columns));
      this.xs[spot] = x;
      this.ys[spot] = y;
      const fitsAcross = x - halfWidth >= bounds.x && x + halfWidth <= right;
      if (fitsAcross && y - halfHeight >= bounds.y && y + halfHeight <= bottom) this.#onMap[spot] = 1;
    }
  }

  point(spot: number): Point {
    return { x: this.xs[spot] ?? 0, y: this.ys[spot] ?? 0 };
  }

  /** The base as it would stand on a spot. */
  baseAt(spot: number): Base {
    return { ...this.#base, x: this.xs[spot] ?? 0, y: this.ys[spot] ?? 0 };
  }

  /** Of one step, in scene units; infinite through a wall or off the map. */
  cost(spot: number, direction: number): number {
    const index = spot * this.offsets.length + direction;
    this.#costs[index] ||= Math.fround(this.#measureStep(spot, direction));
    return this.#costs[index];
  }

  #measureStep(spot: number, direction: number): number {
    const next = spot + (this.offsets[direction] ?? 0);
    if (!this.#onMap[spot] || !this.#onMap[next]) return Infinity;
    const [from, to] = [this.baseAt(spot), this.baseAt(next)];
    if (blocked(from, to, this.#terrain.walls)) return Infinity;
    return (this.#lengths[direction] ?? 0) * (1 + roughShare(from, to, this.#terrain.areas));
  }

  /** Whether a figure can stop here without standing on a wall. */
  hasRoom(spot: number): boolean {
    return this.#roomAt(spot) !== ROOM.cramped;
  }

  /** Whether a wall is near enough to shelter a figure that stops here. */
  isByWall(spot: number): boolean {
    return this.#roomAt(spot) === ROOM.byWall;
  }

  #roomAt(spot: number): number {
    this.#room[spot] ||= this.#measureRoom(spot);
    return this.#room[spot];
  }

  #measureRoom(spot: number): number {
    const point = this.point(spot);
    const hasWallWithin = (bases: number): boolean => {
      const margin = bases * stature(this.#base);
      return someWallAlong(this.#terrain.walls, point, point, (wall) => distanceToWall(point, wall) < margin, margin);
    };
    if (hasWallWithin(ELBOW_ROOM)) return ROOM.cramped;
    return hasWallWithin(BY_WALL) ? ROOM.byWall : ROOM.open;
  }

  /** Whether it lies in an area of cover. */
  isSheltered(spot: number): boolean {
    this.#shelter[spot] ||= areaAt(this.baseAt(spot), "cover", this.#terrain.areas) ? 1 : -1;
    return this.#shelter[spot] === 1;
  }

  /** The spots on the map round a point, nearest first. For a point off the map that is the nearest spot alone. */
  around(point: Point): number[] {
    const { column, row } = locate(this.#mesh, point);
    const middle = (Math.round(row) - this.#first.row) * this.#columns + Math.round(column) - this.#first.column;
    const away = (spot: number): number => distance(point, this.point(spot));
    const near = [0, ...this.offsets]
      .map((offset) => middle + offset)
      .filter((spot) => this.#onMap[spot] && away(spot) < 3 * this.step);
    if (near.length) return near.sort((one, other) => away(one) - away(other));
    let nearest = this.#onMap.indexOf(1);
    for (let spot = nearest + 1; spot < this.size; spot++) {
      if (this.#onMap[spot] && away(spot) < away(nearest)) nearest = spot;
    }
    return nearest < 0 ? [] : [nearest];
  }

  /** The spots on the map that are inside an area. */
  inside(area: Area): ReadonlySet<number> {
    const known = this.#insides.get(area);
    if (known) return known;
    const spots = new Set<number>();
    const { x, y, width, height } = extentOf(area);
    for (let spot = 0; spot < this.size; spot++) {
      const [across, down] = [(this.xs[spot] ?? 0) - x, (this.ys[spot] ?? 0) - y];
      const boxed = across >= 0 && across <= width && down >= 0 && down <= height;
      if (boxed && this.#onMap[spot] && isWellInside(this.baseAt(spot), area)) spots.add(spot);
    }
    this.#insides.set(area, spots);
    return spots;
  }
}

/** Tokens stand on whole pixels, so a spot on the very edge of an area might round out of it. */
function isWellInside(base: Base, area: Area): boolean {
  return [-1, 1].every((x) => [-1, 1].every((y) => isInside({ ...base, x: base.x + x, y: base.y + y }, area)));
}
