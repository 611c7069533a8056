import { corners, fromBase, type Base, type Point } from "../../../rules/geometry/base.ts";
import { centerOf } from "../documents/march.ts";
import { Occupancy } from "./occupancy.ts";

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

/** The least side of a cell of the search grid, on the screen and in the scene. */
const CELL = { screen: 24, scene: 100 };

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

/** The points on the outline of a unit from which a badge can stand out, best first. */
function anchorsOf(bases: Base[]): { anchor: Point; way: Point }[] {
  const [first] = bases;
  if (!first) return [];
  const center = centerOf(bases);
  const outline = bases.flatMap((base) => corners({ ...base, round: false }));
  const reach = (way: Point): number =>
    Math.max(...outline.map(({ x, y }) => (x - center.x) * way.x + (y - center.y) * way.y));
  return WAYS.flatMap((each) => {
    const way = fromBase({ ...first, x: 0, y: 0 }, each);
    const across = { x: -way.y, y: way.x };
    const middle = along(center, way, reach(way));
    const length = 2 * reach(across);
    return SHIFTS.map((shift) => ({ anchor: along(middle, across, shift * length), way }));
  });
}

/** Finds each badge a place beside its unit that covers no base and no badge placed before it. */
export class BadgeLayout {
  readonly #taken: Occupancy;
  /** Scene pixels to one of the screen. */
  readonly #pixel: number;

  constructor(
    bases: Base[],
    readonly zoom: number,
  ) {
    this.#pixel = 1 / zoom;
    this.#taken = new Occupancy(Math.max(CELL.screen / zoom, CELL.scene));
    this.add(bases);
  }

  add(shapes: Base[]): void {
    for (const shape of shapes) this.#taken.add(shape);
  }

  /** Takes away bases, or spots that `place` gave. */
  remove(shapes: Base[]): void {
    for (const shape of shapes) this.#taken.delete(shape);
  }

  /** Whether a spot that was free has since had a base put on it. */
  isCovered(spot: Spot): boolean {
    return !this.#isFree(spot, spot);
  }

  /** `size` and `farthest` are in screen pixels. It may cover `replaces`. Gives nothing if there is no room. */
  place(
    bases: Base[],
    size: Size,
    farthest: number,
    replaces?: Spot,
    suits?: (spot: Spot) => boolean,
  ): Spot | undefined {
    const anchors = anchorsOf(bases);
    const [width, height] = [size.width * this.#pixel, size.height * this.#pixel];
    for (let out = GAP + 1; out <= farthest; out += STEP) {
      for (const { anchor, way } of anchors) {
        const half = (Math.abs(way.x) * width + Math.abs(way.y) * height) / 2;
        const { x, y } = along(anchor, way, half + out * this.#pixel);
        const spot = { x, y, width, height, rotation: 0, round: false, anchor };
        if (suits?.(spot) === false || !this.#isFree(spot, replaces)) continue;
        this.#taken.add(spot);
        return spot;
      }
    }
    return undefined;
  }

  #isFree(spot: Base, except?: Base): boolean {
    return !this.#taken.some(spot, GAP * this.#pixel, (other) => other !== except);
  }
}
