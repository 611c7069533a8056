import { settings } from "./core/settings.ts";
import { strictInstances } from "./core/strict.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Offset {
  i: number;
  j: number;
}

export interface GridConfig {
  type: number;
  size: number;
  distance: number;
  units: string;
  color: string;
  alpha: number;
}

interface Leg {
  /** In grid spaces. */
  length: number;
  spaces: number;
  diagonals: number;
}

export type Measurement = Record<"distance" | "cost" | "spaces" | "diagonals" | "euclidean", number>;

/** A scene without a grid, and what the others share. `tokenSize` and `snapToken` are the table's own. */
export class Grid {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;
  declare color: string;
  declare alpha: number;
  sizeX: number;
  sizeY: number;

  constructor(config: GridConfig) {
    Object.assign(this, config);
    this.sizeX = this.sizeY = config.size;
  }

  get isGridless(): boolean {
    return this.type === 0;
  }

  get isSquare(): boolean {
    return this.type === 1;
  }

  get isHexagonal(): boolean {
    return this.type > 1;
  }

  getOffset(at: Point | Offset): Offset {
    return "i" in at ? at : { i: Math.floor(at.y), j: Math.floor(at.x) };
  }

  getCenterPoint(at: Point | Offset): Point {
    return "i" in at ? { x: at.j, y: at.i } : { x: at.x, y: at.y };
  }

  getTopLeftPoint(at: Point | Offset): Point {
    const { x, y } = this.getCenterPoint(at);
    return this.isGridless ? { x, y } : { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getVertices(_at: Point | Offset): Point[] {
    return [];
  }

  /** Snaps to centers (mode bit 1), to vertices (the bits from 0x10 up), or to the nearer of both. */
  getSnappedPoint(point: Point, { mode }: { mode: number }): Point {
    const spots = [...(mode & 1 ? [this.getCenterPoint(point)] : []), ...(mode & 0xff0 ? this.getVertices(point) : [])];
    const away = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
    return spots.sort((a, b) => away(a) - away(b))[0] ?? { x: point.x, y: point.y };
  }

  measurePath(points: Point[]): Measurement {
    const sum = { distance: 0, cost: 0, spaces: 0, diagonals: 0, euclidean: 0 };
    points.slice(1).forEach((to, i) => {
      const from = points[i] ?? to;
      const { length, spaces, diagonals } = this.leg(from, to);
      sum.cost = sum.distance += length * this.distance;
      sum.spaces += spaces;
      sum.diagonals += diagonals;
      sum.euclidean += (Math.hypot(to.x - from.x, to.y - from.y) / this.size) * this.distance;
    });
    return sum;
  }

  protected leg(a: Point, b: Point): Leg {
    return { length: Math.hypot(b.x - a.x, b.y - a.y) / this.size, spaces: 0, diagonals: 0 };
  }

  tokenSize(width: number, height: number): { width: number; height: number } {
    return { width: width * this.sizeX, height: height * this.sizeY };
  }

  /** Where a token dropped with its top left corner at `corner` comes to rest. */
  snapToken(corner: Point, _width: number, _height: number): Point {
    return corner;
  }
}

strictInstances(Grid);

class SquareGrid extends Grid {
  get diagonals(): number {
    return settings.get("core", "gridDiagonals") as number;
  }

  override getOffset(at: Point | Offset): Offset {
    return "i" in at ? at : { i: Math.floor(at.y / this.size), j: Math.floor(at.x / this.size) };
  }

  override getCenterPoint(at: Point | Offset): Point {
    const { i, j } = this.getOffset(at);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  override getVertices(at: Point | Offset): Point[] {
    const { x, y } = this.getTopLeftPoint(at);
    return [
      { x, y },
      { x: x + this.size, y },
      { x: x + this.size, y: y + this.size },
      { x, y: y + this.size },
    ];
  }

  protected override leg(a: Point, b: Point): Leg {
    const [dx, dy] = [Math.abs(b.x - a.x) / this.size, Math.abs(b.y - a.y) / this.size];
    const slant = Math.min(dx, dy);
    const extra =
      [0, slant * (Math.SQRT2 - 1), slant / 2, slant, Math.floor(slant / 2), Math.ceil(slant / 2), slant][
        this.diagonals
      ] ?? 0;
    const [from, to] = [this.getOffset(a), this.getOffset(b)];
    const steps = [Math.abs(to.i - from.i), Math.abs(to.j - from.j)];
    return { length: Math.max(dx, dy) + extra, spaces: Math.max(...steps), diagonals: Math.min(...steps) };
  }

  override snapToken({ x, y }: Point, width: number, height: number): Point {
    const step = Number.isInteger(width) && Number.isInteger(height) ? this.size : this.size / 2;
    return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
  }
}

/** Worked out for rows of pointed hexes; columns swap the axes. */
class HexagonalGrid extends Grid {
  readonly columns = this.type >= 4;
  readonly even = this.type % 2 === 1;
  readonly #long = (this.size * 2) / Math.sqrt(3);

  constructor(config: GridConfig) {
    super(config);
    this[this.columns ? "sizeX" : "sizeY"] = this.#long;
  }

  #turn({ x, y }: Point): Point {
    return this.columns ? { x: y, y: x } : { x, y };
  }

  #shift(line: number): number {
    return (Math.abs(line) % 2 === 0) === this.even ? 0.5 : 0;
  }

  #center(line: number, place: number): Point {
    return this.#turn({ x: (place + this.#shift(line)) * this.size, y: (line * 0.75 + 0.5) * this.#long });
  }

  override getOffset(at: Point | Offset): Offset {
    if ("i" in at) return at;
    const { x, y } = this.#turn(at);
    const first = Math.floor((y / this.#long - 0.5) / 0.75);
    const [a, b] = [first, first + 1].map((line) => {
      const place = Math.round(x / this.size - this.#shift(line));
      const center = this.#center(line, place);
      return {
        offset: this.columns ? { i: place, j: line } : { i: line, j: place },
        away: Math.hypot(center.x - at.x, center.y - at.y),
      };
    }) as [{ offset: Offset; away: number }, { offset: Offset; away: number }];
    return (a.away <= b.away ? a : b).offset;
  }

  override getCenterPoint(at: Point | Offset): Point {
    const { i, j } = this.getOffset(at);
    return this.columns ? this.#center(j, i) : this.#center(i, j);
  }

  override getVertices(at: Point | Offset): Point[] {
    const center = this.getCenterPoint(at);
    return [0, 1, 2, 3, 4, 5].map((n) => {
      const { x, y } = this.#turn({ x: Math.sin((n * Math.PI) / 3), y: -Math.cos((n * Math.PI) / 3) });
      return { x: center.x + (x * this.#long) / 2, y: center.y + (y * this.#long) / 2 };
    });
  }

  #steps(a: Point, b: Point): number {
    const { x, y } = this.#turn({ x: b.x - a.x, y: b.y - a.y });
    const r = y / (0.75 * this.#long);
    const q = x / this.size - r / 2;
    const steps = Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
    return Math.abs(steps - Math.round(steps)) < 0.02 ? Math.round(steps) : steps;
  }

  protected override leg(a: Point, b: Point): Leg {
    return {
      length: this.#steps(a, b),
      spaces: this.#steps(this.getCenterPoint(a), this.getCenterPoint(b)),
      diagonals: 0,
    };
  }

  override tokenSize(width: number, height: number): { width: number; height: number } {
    const stacked = (count: number): number => (count > 1 ? count * 0.75 + 0.25 : count);
    return this.columns ? super.tokenSize(stacked(width), height) : super.tokenSize(width, stacked(height));
  }

  override snapToken({ x, y }: Point): Point {
    return this.getTopLeftPoint({ x: x + this.sizeX / 2, y: y + this.sizeY / 2 });
  }
}

export function makeGrid(config: GridConfig): Grid {
  if (config.type === 0) return new Grid(config);
  return config.type === 1 ? new SquareGrid(config) : new HexagonalGrid(config);
}
