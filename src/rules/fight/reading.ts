import { EPSILON } from "../numbers.ts";
import { ends, highEnd, type Tile } from "../tiles/tile.ts";

/** An aimed tile attacks with its far end. */
export function attackPips(tile: Tile): number {
  return ends(tile)[1];
}

/** An aimed tile defends with its near end, and a sideways one with its higher end. */
export function defensePips(tile: Tile, sideways: boolean): number {
  return sideways ? highEnd(tile) : ends(tile)[0];
}

export function scaled(pips: number, multiplier: number): number {
  return Math.floor(pips * multiplier + EPSILON);
}
