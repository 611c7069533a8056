import type { Base } from "../geometry/base.ts";
import type { Board } from "../geometry/lattice.ts";

/** The map as one side knows it, in pixels. Ways and lines of sight are remembered for as long as `terrain` is kept. */
export interface Battlefield extends Board {
  /** The figures that this side can see, its own included. Its own reserves are here for their size. */
  bases: Record<string, Base>;
}
