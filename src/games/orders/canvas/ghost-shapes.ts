import { fromBase, type Base, type Point } from "../../../rules/geometry/base.ts";
import { centerOf } from "../documents/march.ts";
import { around, drawAround, zonesAround } from "./shapes.ts";

const LIGHT = 0xffffff;
const DARK = 0x14110d;
const GOLD = 0xffd54a;

/** Draws the parts of a ghost. Lengths are in the scene's pixels, and `line` is one pixel of the screen. */
export class GhostPen {
  constructor(
    private readonly graphics: PIXI.Graphics,
    private readonly line: number,
  ) {}

  /** A base where it will stand, with an arrowhead at its front. */
  base(base: Base, color: string): void {
    const outline = around({ base, distance: 0 });
    const size = Math.min(base.width, base.height) / 3;
    const tip = base.height / 2 - size / 2;
    const head = [
      { x: -size, y: tip - size },
      { x: 0, y: tip },
      { x: size, y: tip - size },
      { x: 0, y: tip - size / 2 },
    ].map((offset) => fromBase(base, offset));
    this.graphics
      .lineStyle(4 * this.line, DARK, 0.6)
      .beginFill(color, 0.5)
      .drawPolygon(outline)
      .endFill();
    this.graphics.lineStyle(2 * this.line, LIGHT).drawPolygon(outline);
    this.graphics.lineStyle(0).beginFill(LIGHT).drawPolygon(head).endFill();
  }

  /** A dotted way from the middle of some bases to the middle of others. */
  trail(from: Point[], to: Point[]): void {
    const [start, end] = [centerOf(from), centerOf(to)];
    const dots = Math.floor(Math.hypot(end.x - start.x, end.y - start.y) / (10 * this.line));
    for (let dot = 1; dot < dots; dot++) {
      const share = dot / dots;
      this.#dot({ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }, 2.5, LIGHT);
    }
  }

  /** The corner that a wheel turns on. */
  pivot(point: Point): void {
    this.#dot(point, 6, GOLD);
  }

  /** An outline round an enemy that can be reached, which is heavier for the one that is aimed at. */
  target(bases: Base[], isChosen: boolean): void {
    const zones = zonesAround(bases, 4 * this.line);
    const width = isChosen ? 5 : 2;
    this.graphics.lineStyle((width + 2) * this.line, DARK, 0.8);
    drawAround(this.graphics, zones);
    this.graphics.lineStyle(width * this.line, GOLD);
    drawAround(this.graphics, zones);
  }

  #dot({ x, y }: Point, radius: number, color: number): void {
    this.graphics
      .lineStyle(this.line, DARK)
      .beginFill(color)
      .drawCircle(x, y, radius * this.line)
      .endFill();
  }
}
