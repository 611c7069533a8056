import { core, type Base } from "../../rules/geometry/base.ts";

/** The least space between two things, in pixels of the screen. */
const CLEARANCE = 1.5;
const CELL = 48;
/** More cells than any map has in a row, so that a cell's number is its own. */
const ROW = 2 ** 16;

/** A base, with all that is asked of it worked out once. A crowd takes thousands of tries. */
export class Shape {
  readonly x: number;
  readonly y: number;
  readonly #cos: number;
  readonly #sin: number;
  readonly #core: ReturnType<typeof core>;

  constructor(base: Base) {
    const angle = (base.rotation * Math.PI) / 180;
    this.x = base.x;
    this.y = base.y;
    this.#cos = Math.cos(angle);
    this.#sin = Math.sin(angle);
    this.#core = core(base);
  }

  /** How far its foremost point is ahead of its center, along a vector of length 1. */
  extent(x: number, y: number): number {
    const { halfWidth, halfHeight, radius } = this.#core;
    const across = Math.abs(x * this.#cos + y * this.#sin);
    const down = Math.abs(y * this.#cos - x * this.#sin);
    return halfWidth * across + halfHeight * down + radius;
  }

  /** Looks for a gap along the line of the centers and along each side. At a corner it may miss a narrow one. */
  isClearOf(other: Shape): boolean {
    const x = other.x - this.x;
    const y = other.y - this.y;
    const distance = Math.sqrt(x * x + y * y);
    return (
      this.#partedAlong(x / distance, y / distance, other) ||
      this.#partedAlong(this.#cos, this.#sin, other) ||
      this.#partedAlong(-this.#sin, this.#cos, other) ||
      this.#partedAlong(other.#cos, other.#sin, other) ||
      this.#partedAlong(-other.#sin, other.#cos, other)
    );
  }

  #partedAlong(x: number, y: number, other: Shape): boolean {
    const apart = Math.abs((other.x - this.x) * x + (other.y - this.y) * y);
    return apart > this.extent(x, y) + other.extent(x, y) + CLEARANCE;
  }
}

/** Calls `visit` with each cell that a shape may touch, for as long as it gives true. */
function everyCell(shape: Shape, visit: (cell: number) => boolean): boolean {
  const wide = shape.extent(1, 0) + CLEARANCE;
  const high = shape.extent(0, 1) + CLEARANCE;
  for (let row = Math.floor((shape.y - high) / CELL); row * CELL <= shape.y + high; row++) {
    for (let column = Math.floor((shape.x - wide) / CELL); column * CELL <= shape.x + wide; column++) {
      if (!visit(row * ROW + column)) return false;
    }
  }
  return true;
}

/** What is taken on the screen. A question costs the same however much lies elsewhere. */
export class Room {
  readonly #cells = new Map<number, Shape[]>();

  take(shape: Shape): void {
    everyCell(shape, (cell) => {
      const shapes = this.#cells.get(cell);
      if (shapes) shapes.push(shape);
      else this.#cells.set(cell, [shape]);
      return true;
    });
  }

  isFree(shape: Shape): boolean {
    return everyCell(shape, (cell) => this.#cells.get(cell)?.every((other) => shape.isClearOf(other)) ?? true);
  }
}
