import { strictInstances } from "../core/strict.ts";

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

export interface Leg {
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

  /** Height counts between points that both have an elevation. */
  measurePath(points: (Point & { elevation?: number })[]): Measurement {
    const sum = { distance: 0, cost: 0, spaces: 0, diagonals: 0, euclidean: 0 };
    points.slice(1).forEach((to, i) => {
      const from = points[i] ?? to;
      const { length, spaces, diagonals } = this.leg(from, to);
      const rise = Math.abs(Number(to.elevation) - Number(from.elevation)) / this.distance || 0;
      sum.cost = sum.distance += (rise ? this.slope(length, rise) : length) * this.distance;
      sum.spaces += spaces;
      sum.diagonals += diagonals;
      sum.euclidean += (Math.hypot(to.x - from.x, to.y - from.y, rise * this.size) / this.size) * this.distance;
    });
    return sum;
  }

  protected leg(a: Point, b: Point): Leg {
    return { length: Math.hypot(b.x - a.x, b.y - a.y) / this.size, spaces: 0, diagonals: 0 };
  }

  /** The length of a way that goes so many spaces along and so many up. */
  protected slope(along: number, up: number): number {
    return Math.hypot(along, up);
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
