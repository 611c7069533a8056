import * as v from "valibot";
import { below, type Random } from "../random.ts";

/** A tile as it lies, written as in a record: `"6-3"`. `"3-6"` is the same tile turned round. */
export type Tile = `${number}-${number}`;

export const MOST_PIPS = 12;
export const SET_SIZES = [6, 9, 12] as const;

export const tileSchema = v.custom<Tile>(
  (input) => typeof input === "string" && /^(\d|1[0-2])-(\d|1[0-2])$/.test(input),
  'a tile is written like "6-3", with 0 to 12 pips an end',
);

export function tileOf(first: number, second: number): Tile {
  return `${first}-${second}`;
}

export function ends(tile: Tile): [number, number] {
  const bar = tile.indexOf("-");
  return [Number(tile.slice(0, bar)), Number(tile.slice(bar + 1))];
}

export function pipTotal(tile: Tile): number {
  const [first, second] = ends(tile);
  return first + second;
}

export function highEnd(tile: Tile): number {
  return Math.max(...ends(tile));
}

export function isSpinner(tile: Tile): boolean {
  const [first, second] = ends(tile);
  return first === second;
}

export function turned(tile: Tile): Tile {
  const [first, second] = ends(tile);
  return tileOf(second, first);
}

/** The one spelling of a tile whichever way it lies: higher end first. */
export function upright(tile: Tile): Tile {
  const [first, second] = ends(tile);
  return first >= second ? tile : tileOf(second, first);
}

/** Every tile of a double-`size` set, upright. */
export function fullSet(size: number): Tile[] {
  const tiles: Tile[] = [];
  for (let high = 0; high <= size; high++) for (let low = 0; low <= high; low++) tiles.push(tileOf(high, low));
  return tiles;
}

/** `tiles` less one copy of `tile`, lying either way, or null if there is none. */
export function without(tiles: readonly Tile[], tile: Tile): Tile[] | null {
  const other = turned(tile);
  const index = tiles.findIndex((each) => each === tile || each === other);
  return index < 0 ? null : tiles.toSpliced(index, 1);
}

/**
 * Draws `count` tiles, or all there are. Each is uniform over the boneyard and over its two orientations: tiles that
 * always lay low end first would kill 73% of the time instead of 44%.
 */
export function drawBlind(boneyard: readonly Tile[], count: number, random: Random): { drawn: Tile[]; rest: Tile[] } {
  const rest = [...boneyard];
  const drawn: Tile[] = [];
  while (drawn.length < count) {
    const [tile] = rest.splice(below(rest.length, random), 1);
    if (!tile) break;
    drawn.push(random() < 0.5 ? tile : turned(tile));
  }
  return { drawn, rest };
}
