import { upright, type Tile } from "../tiles/tile.ts";
import { deckOf } from "./options.ts";
import { need } from "./play.ts";
import type { State } from "./state.ts";

export function copies(tiles: readonly Tile[], sets: number): Tile[] {
  return Array<Tile>().concat(...Array<readonly Tile[]>(sets).fill(tiles));
}

/** Upright `tiles` less one copy of each of `taken`, which may lie either way. */
export function less(tiles: readonly Tile[], taken: readonly Tile[]): Tile[] {
  const owed = new Map<Tile, number>();
  for (const tile of taken.map(upright)) owed.set(tile, (owed.get(tile) ?? 0) + 1);
  return tiles.filter((tile) => {
    const left = owed.get(tile);
    if (left) owed.set(tile, left - 1);
    return !left;
  });
}

/** The tiles that have a value and are not in the boneyard. */
export function heldTiles({ sides, figures }: State): Tile[] {
  return [...sides.flatMap((side) => side.hand ?? []), ...figures.flatMap((figure) => figure.tiles ?? [])];
}

export function boneyard(state: State): Tile[] {
  return less(copies(deckOf(state.options), state.sets), heldTiles(state));
}

/** The boneyard, topped up with the fewest whole sets that make it `count` tiles. */
export function supply(state: State, count: number): Tile[] {
  const stock = boneyard(state);
  const deck = deckOf(state.options);
  const more = Math.max(0, Math.ceil((count - stock.length) / deck.length));
  state.sets += more;
  return stock.concat(copies(deck, more));
}

export function needInStock(stock: readonly Tile[], tiles: readonly Tile[]): void {
  const [tile = ""] = less(tiles.map(upright), stock);
  need(!tile, "notInBoneyard", { tile });
}
