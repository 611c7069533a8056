import type { Tile } from "../../rules/tiles/tile.ts";
import type { Ring } from "../canvas/textures.ts";

/** All that a game wants drawn for one figure. A tile that is null lies face down. */
export interface Marking {
  color: string;
  /** Its side's place among the sides, which gives the ring its shape. */
  side: number;
  ring: Ring | null;
  /** `brief` is drawn where there is no room for `full`. A `minor` label is left out of a crowd, and off a very small figure. */
  label: { full: string; brief: string; plate?: string; minor: boolean } | null;
  aims: { target: string; tile: Tile | null; melee: boolean; note: string }[];
  sideways: (Tile | null)[];
}
