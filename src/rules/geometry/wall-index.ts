import { clamp } from "../numbers.ts";
import type { Point } from "./base.ts";

export interface Wall {
  a: Point;
  b: Point;
  /** A one-way wall stops only what comes from this side, as the screen shows it to one who walks from `a` to `b`. */
  stopsFrom?: "left" | "right";
  /** Such as a hedge: one can be seen past, but not two in a row. */
  limited?: boolean;
  /** A window: it stops nothing that starts nearer to it than this. */
  openWithin?: number;
  /** It stops nothing that starts at least this far from it. */
  openBeyond?: number;
}

/** A list this short is quicker to read through than to look up. */
const FEW = 12;
/** About this many squares to a wall, within these limits. */
const SQUARES_A_WALL = 4;
const MOST_A_SIDE = 256;
/** Rounding must not hide a wall that lies on the border of a square. As a share of a square. */
const SLACK = 1e-4;

/** Walls, filed under each square of a mesh that they pass through. */
class WallIndex {
  readonly #origin: Point;
  readonly #size: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #squares: (Wall[] | undefined)[];

  constructor(walls: readonly Wall[]) {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { a, b } of walls) {
      [left, right] = [Math.min(left, a.x, b.x), Math.max(right, a.x, b.x)];
      [top, bottom] = [Math.min(top, a.y, b.y), Math.max(bottom, a.y, b.y)];
    }
    const aSide = Math.min(MOST_A_SIDE, Math.sqrt(walls.length * SQUARES_A_WALL));
    this.#origin = { x: left, y: top };
    this.#size = Math.max(right - left, bottom - top, 1) / aSide;
    this.#columns = Math.floor((right - left) / this.#size) + 1;
    this.#rows = Math.floor((bottom - top) / this.#size) + 1;
    this.#squares = new Array<Wall[] | undefined>(this.#columns * this.#rows).fill(undefined);
    for (const wall of walls) {
      this.#someSquare(wall.a, wall.b, 0, (square) => {
        (this.#squares[square] ??= []).push(wall);
        return false;
      });
    }
  }

  some(from: Point, to: Point, margin: number, test: (wall: Wall) => boolean): boolean {
    return this.#someSquare(from, to, margin, (square) => this.#squares[square]?.some(test) ?? false);
  }

  /** Visits the squares within `margin` of a line, row by row from its start, until `visit` is content. */
  #someSquare(from: Point, to: Point, margin: number, visit: (square: number) => boolean): boolean {
    const reach = margin / this.#size + SLACK;
    const x = (from.x - this.#origin.x) / this.#size;
    const y = (from.y - this.#origin.y) / this.#size;
    const across = (to.x - from.x) / this.#size;
    const down = (to.y - from.y) / this.#size;
    const firstRow = Math.max(0, Math.floor(y + Math.min(0, down) - reach));
    const lastRow = Math.min(this.#rows - 1, Math.floor(y + Math.max(0, down) + reach));
    for (let rows = 0; rows <= lastRow - firstRow; rows++) {
      const row = down < 0 ? lastRow - rows : firstRow + rows;
      const one = down ? across * clamp((row - reach - y) / down, 0, 1) : 0;
      const other = down ? across * clamp((row + 1 + reach - y) / down, 0, 1) : across;
      const first = Math.max(0, Math.floor(x + Math.min(one, other) - reach));
      const last = Math.min(this.#columns - 1, Math.floor(x + Math.max(one, other) + reach));
      for (let columns = 0; columns <= last - first; columns++) {
        if (visit(row * this.#columns + (across < 0 ? last - columns : first + columns))) return true;
      }
    }
    return false;
  }
}

const indexes = new WeakMap<readonly Wall[], WallIndex>();

/**
 * Whether `test` holds for one of the walls that come within `margin` of a line. It may be given other walls too, and
 * one wall several times. A long list is indexed when it is first asked about, so keep the list and never change it.
 */
export function someWallAlong(
  walls: readonly Wall[],
  from: Point,
  to: Point,
  test: (wall: Wall) => boolean,
  margin = 0,
): boolean {
  if (walls.length <= FEW) return walls.some(test);
  let index = indexes.get(walls);
  if (!index) {
    index = new WallIndex(walls);
    indexes.set(walls, index);
  }
  return index.some(from, to, margin, test);
}
