import type { Point } from "./base.ts";

/** The part of a scene that is played on, with `x` and `y` at its top left corner. */
export interface Bounds extends Point {
  width: number;
  height: number;
}
