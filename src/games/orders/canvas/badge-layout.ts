import { core, corners, fromBase, within, type Base, type Point } from "../../../rules/geometry/base.ts";
import { centerOf } from "../documents/march.ts";

export interface Size {
  width: number;
  height: number;
}

/** An upright box about its center, and the point of a base that it belongs to. */
export interface Spot extends Base {
  anchor: Point;
}

/** In screen pixels: the gap that a badge keeps to all else, and how much further out each next try is. */
const GAP = 2;
const STEP = 10;
const CELL = 64;

/** As if the unit faced south. The rear comes first, since that is where the fighting is not. */
const WAYS: Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
];

/** Where along an edge a badge is tried: its middle, and then each end. */
const SHIFTS = [0, -0.4, 0.4];

function along(from: Point, way: Point, distance: number): Point {
  return { x: from.x + way.x * distance, y: from.y + way.y * distance };
}

/** How far these bases reach from `center` in one direction. */
function reach(bases: Base[], center: Point, way: Point): number {
  const ahead = (at: Point): number => (at.x - center.x) * way.x + (at.y - center.y) * way.y;
  return Math.max(...bases.map((base) => Math.max(...corners(base).map(ahead)) + core(base).radius));
}

/** The points on the outline of a unit from which a badge can stand out, best first. */
function anchorsOf(bases: Base[]): { anchor: Point; way: Point }[] {
  const [first] = bases;
  if (!first) return [];
  const center = centerOf(bases);
  return WAYS.flatMap((each) => {
    const way = fromBase({ ...first, x: 0, y: 0 }, each);
    const across = { x: -way.y, y: way.x };
    const middle = along(center, way, reach(bases, center, way));
    const length = 2 * reach(bases, center, across);
    return SHIFTS.map((shift) => ({ anchor: along(middle, across, shift * length), way }));
  });
}

/** Finds each badge a place beside its unit that covers no base and no badge placed before it. */
export class BadgeLayout {
  /** What is in the way, by each cell of a grid that it touches. */
  readonly #cells = new Map<string, Base[]>();
  /** Scene pixels to one of the screen. */
  readonly #pixel: number;
  readonly #cell: number;

  constructor(bases: Base[], zoom: number) {
    this.#pixel = 1 / zoom;
    this.#cell = Math.max(CELL / zoom, bases[0]?.width ?? 0);
    // A badge hides a base at any height.
    for (const base of bases) this.#take({ ...base, elevation: 0 });
  }

  /** `size` and `farthest` are in screen pixels. It may cover `replaces`. Gives nothing if there is no room. */
  place(bases: Base[], size: Size, farthest: number, replaces?: Spot): Spot | undefined {
    const anchors = anchorsOf(bases);
    const [width, height] = [size.width * this.#pixel, size.height * this.#pixel];
    for (let out = GAP + 1; out <= farthest; out += STEP) {
      for (const { anchor, way } of anchors) {
        const half = (Math.abs(way.x) * width + Math.abs(way.y) * height) / 2;
        const center = along(anchor, way, half + out * this.#pixel);
        const spot = { ...center, width, height, rotation: 0, round: false, anchor };
        if (!this.#isFree(spot, replaces)) continue;
        this.#take(spot);
        return spot;
      }
    }
    return undefined;
  }

  #isFree(spot: Base, except?: Base): boolean {
    const near = this.#cellsOf(spot).flatMap((cell) => this.#cells.get(cell) ?? []);
    return near.every((other) => other === except || !within(spot, other, GAP * this.#pixel));
  }

  #take(base: Base): void {
    for (const cell of this.#cellsOf(base)) this.#cells.set(cell, [...(this.#cells.get(cell) ?? []), base]);
  }

  #cellsOf({ x, y, width, height }: Base): string[] {
    const radius = Math.hypot(width, height) / 2 + GAP * this.#pixel;
    const cellAt = (at: number): number => Math.floor(at / this.#cell);
    const cells = [];
    for (let column = cellAt(x - radius); column <= cellAt(x + radius); column++) {
      for (let row = cellAt(y - radius); row <= cellAt(y + radius); row++) cells.push(`${column} ${row}`);
    }
    return cells;
  }
}
