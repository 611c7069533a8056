import type { Point } from "../../rules/geometry/base.ts";
import { boxAround, overlap, type Box, type Size } from "../../rules/records/drawing/camera.ts";

/** The first height, from a label's own by steps up or down, at which it covers no other. */
export function freeRow({ x, y }: Point, body: Size, step: number, taken: Box[]): number {
  let row = y;
  while (taken.some((box) => overlap(box, boxAround({ x, y: row }, body)))) {
    row += step;
  }
  return row;
}
