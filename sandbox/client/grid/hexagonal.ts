import { Grid, type GridConfig, type Leg, type Offset, type Point } from "./grid.ts";

/** Worked out for rows of pointed hexes; columns swap the axes. */
export class HexagonalGrid extends Grid {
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
