import { settings } from "../core/settings.ts";
import { Grid, type Leg, type Offset, type Point } from "./grid.ts";

export class SquareGrid extends Grid {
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

  protected override slope(dx: number, dy: number): number {
    const slant = Math.min(dx, dy);
    const extra =
      [0, slant * (Math.SQRT2 - 1), slant / 2, slant, Math.floor(slant / 2), Math.ceil(slant / 2), slant][
        this.diagonals
      ] ?? 0;
    return Math.max(dx, dy) + extra;
  }

  protected override leg(a: Point, b: Point): Leg {
    const [dx, dy] = [Math.abs(b.x - a.x) / this.size, Math.abs(b.y - a.y) / this.size];
    const [from, to] = [this.getOffset(a), this.getOffset(b)];
    const steps = [Math.abs(to.i - from.i), Math.abs(to.j - from.j)];
    return { length: this.slope(dx, dy), spaces: Math.max(...steps), diagonals: Math.min(...steps) };
  }

  override snapToken({ x, y }: Point, width: number, height: number): Point {
    const step = Number.isInteger(width) && Number.isInteger(height) ? this.size : this.size / 2;
    return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
  }
}
