import { pipTotal, type Tile } from "../tiles/tile.ts";
import { outcomeOf } from "./bags.ts";
import type { Options, Score } from "./state.ts";

export function scoreOf(tile: Tile, synergy: number, modifier: number, options: Options): Score {
  const natural = pipTotal(tile);
  return { natural, synergy, total: natural + synergy + modifier, outcome: outcomeOf(tile, options) };
}
