import type { Point } from "../../geometry/base.ts";
import { boxAround, overlap, type Box, type Size } from "./camera.ts";

/** What is left of a drawing for its names and tiles. */
export class Room {
  constructor(
    private readonly view: Box,
    private readonly taken: Box[],
  ) {}

  #isFree(box: Box): boolean {
    const { left, top, right, bottom } = this.view;
    const inside = box.left >= left && box.top >= top && box.right <= right && box.bottom <= bottom;
    return inside && !this.taken.some((other) => overlap(box, other));
  }

  /** Takes the first of these centers at which a thing of this size covers nothing. */
  take(size: Size, centers: Point[]): Point | undefined {
    const center = centers.find((each) => this.#isFree(boxAround(each, size)));
    if (center) this.taken.push(boxAround(center, size));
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
