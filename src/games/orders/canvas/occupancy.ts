import type { Base } from "../../../rules/geometry/base.ts";

/** Room for so many rows of cells, so that a cell is known by one number. */
const ROWS = 2 ** 20;

/** A rectangle with the measures that each test of it needs. `reach` is half the upright box around it. */
interface Measured {
  shape: Base;
  cos: number;
  sin: number;
  reach: { x: number; y: number };
}

function measure(shape: Base, margin = 0): Measured {
  const angle = (shape.rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const x = (Math.abs(cos) * shape.width + Math.abs(sin) * shape.height) / 2 + margin;
  const y = (Math.abs(sin) * shape.width + Math.abs(cos) * shape.height) / 2 + margin;
  return { shape, cos, sin, reach: { x, y } };
}

/** Two rectangles meet unless a side of one parts them. `box` counts as the upright box around it. */
function meets(box: Measured, { shape, cos, sin, reach }: Measured): boolean {
  const dx = box.shape.x - shape.x;
  const dy = box.shape.y - shape.y;
  const { x, y } = box.reach;
  if (Math.abs(dx) > x + reach.x || Math.abs(dy) > y + reach.y) return false;
  if (Math.abs(dx * cos + dy * sin) > shape.width / 2 + Math.abs(cos) * x + Math.abs(sin) * y) return false;
  return Math.abs(dy * cos - dx * sin) <= shape.height / 2 + Math.abs(sin) * x + Math.abs(cos) * y;
}

/** The rectangles that lie on a map, seen from above, filed by the cells of a grid so that a search stays local. */
export class Occupancy {
  readonly #cells = new Map<number, Map<Base, Measured>>();

  constructor(private readonly cellSize: number) {}

  add(shape: Base): void {
    const measured = measure(shape);
    for (const key of this.#keysOf(measured)) {
      const cell = this.#cells.get(key) ?? new Map<Base, Measured>();
      this.#cells.set(key, cell.set(shape, measured));
    }
  }

  delete(shape: Base): void {
    for (const key of this.#keysOf(measure(shape))) this.#cells.get(key)?.delete(shape);
  }

  /** Whether anything within `margin` of the upright box around `shape` passes `test`. */
  some(shape: Base, margin: number, test: (found: Base) => boolean): boolean {
    const box = measure(shape, margin);
    for (const key of this.#keysOf(box)) {
      for (const other of this.#cells.get(key)?.values() ?? []) {
        if (meets(box, other) && test(other.shape)) return true;
      }
    }
    return false;
  }

  #keysOf({ shape: { x, y }, reach }: Measured): number[] {
    const keys = [];
    for (let column = Math.floor((x - reach.x) / this.cellSize); column * this.cellSize <= x + reach.x; column++) {
      for (let row = Math.floor((y - reach.y) / this.cellSize); row * this.cellSize <= y + reach.y; row++) {
        keys.push(column * ROWS + row);
      }
    }
    return keys;
  }
}
