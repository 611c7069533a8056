import { within, type Base } from "../../rules/geometry/base.ts";

/** The least space between two things, in pixels of the screen. */
const CLEARANCE = 1.5;
const CELL = 64;
/** More cells than any map has in a row, so that a cell's number is its own. */
const ROW = 2 ** 16;

function cellsOf({ x, y, width, height }: Base): number[] {
  const radius = Math.hypot(width, height) / 2 + CLEARANCE;
  const cells = [];
  for (let row = Math.floor((y - radius) / CELL); row * CELL <= y + radius; row++) {
    for (let column = Math.floor((x - radius) / CELL); column * CELL <= x + radius; column++) {
      cells.push(row * ROW + column);
    }
  }
  return cells;
}

function radiusOf({ width, height, round }: Base): number {
  return (round ? Math.max(width, height) : Math.hypot(width, height)) / 2;
}

function crowds(one: Base, other: Base): boolean {
  const apart = Math.hypot(one.x - other.x, one.y - other.y);
  return apart <= radiusOf(one) + radiusOf(other) + CLEARANCE && within(one, other, CLEARANCE);
}

/** What is taken on the screen. A question costs the same however much lies elsewhere. */
export class Room {
  readonly #cells = new Map<number, Base[]>();

  take(shape: Base): void {
    for (const cell of cellsOf(shape)) {
      const shapes = this.#cells.get(cell);
      if (shapes) shapes.push(shape);
      else this.#cells.set(cell, [shape]);
    }
  }

  isFree(shape: Base): boolean {
    return !cellsOf(shape).some((cell) => this.#cells.get(cell)?.some((other) => crowds(shape, other)));
  }
}
