import { distance, type Point } from "../../geometry/base.ts";
import { clamp } from "../../numbers.ts";
import { boxAround, overlap, type Box, type Size } from "./camera.ts";

/** The point of a box that is nearest to another. */
export function nearestIn({ left, top, right, bottom }: Box, { x, y }: Point): Point {
  return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
}

function distanceTo(box: Box, point: Point): number {
  return distance(point, nearestIn(box, point));
}

/** What is left of a drawing for its names and tiles. */
export class Room {
  readonly #taken: Box[];

  constructor(
    private readonly view: Box,
    private readonly pieces: Box[],
    reserved: Box,
  ) {
    this.#taken = [reserved, ...pieces];
  }

  /** Whether a name at this point would be taken for that of the piece in `own`, with no other piece as near. */
  belongsTo(own: Box, point: Point): boolean {
    const away = distanceTo(own, point);
    return this.pieces.filter((piece) => distanceTo(piece, point) <= away + 2).length <= 1;
  }

  #isFree(box: Box): boolean {
    const { left, top, right, bottom } = this.view;
    const inside = box.left >= left && box.top >= top && box.right <= right && box.bottom <= bottom;
    return inside && !this.#taken.some((other) => overlap(box, other));
  }

  /** Takes the first of these centers at which a thing of this size covers nothing. */
  take(size: Size, centers: Point[]): Point | undefined {
    const center = centers.find((each) => this.#isFree(boxAround(each, size)));
    if (center) this.#taken.push(boxAround(center, size));
    return center;
  }
}

/** The centers at which a thing lies `gap` away from a box: below it, above it, beside it and at its corners. */
export function around({ left, top, right, bottom }: Box, { width, height }: Size, gap: number): Point[] {
  const [west, x, east] = [left - gap - width / 2, (left + right) / 2, right + gap + width / 2];
  const [north, y, south] = [top - gap - height / 2, (top + bottom) / 2, bottom + gap + height / 2];
  return [
    { x, y: south },
    { x, y: north },
    { x: east, y },
    { x: west, y },
    { x: east, y: south },
    { x: west, y: south },
    { x: east, y: north },
    { x: west, y: north },
  ];
}
