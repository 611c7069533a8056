import { require } from "../decision.ts";
import { upright, type Tile } from "../tiles/tile.ts";
import type { IndexedState } from "./indexed-state.ts";
import { deckOf, type Options } from "./options.ts";
import type { Figure, State } from "./state.ts";

/** A boneyard, and how many whole sets have been opened for it. */
export interface Boneyard {
  tiles: Tile[];
  sets: number;
}

export function copies(tiles: readonly Tile[], sets: number): Tile[] {
  return Array<Tile>().concat(...Array<readonly Tile[]>(sets).fill(tiles));
}

/** Upright `tiles` less one copy of each of `taken`, which may lie either way. */
export function withoutTiles(tiles: readonly Tile[], taken: readonly Tile[]): Tile[] {
  if (!taken.length) return [...tiles];
  const owed = new Map<Tile, number>();
  for (const tile of taken.map(upright)) owed.set(tile, (owed.get(tile) ?? 0) + 1);
  return tiles.filter((tile) => {
    const left = owed.get(tile);
    if (left) owed.set(tile, left - 1);
    return !left;
  });
}

/** The tiles that have a value and are not in the boneyard. */
export function heldTiles({ secret = {} }: State, figures: readonly Figure[]): Tile[] {
  const held: Tile[] = [];
  for (const { tiles } of figures) if (tiles) held.push(...tiles);
  for (const { hand = [], tiles = {} } of Object.values(secret)) held.push(...hand, ...Object.values(tiles).flat());
  return held;
}

export function boneyardOf(state: State, figures: readonly Figure[] = state.figures): Boneyard {
  const { options, sets } = state;
  return { tiles: withoutTiles(copies(deckOf(options), sets), heldTiles(state, figures)), sets };
}

/** The boneyard with which a turn begins. */
export function freshBoneyard(options: Options): Boneyard {
  return { tiles: [...deckOf(options)], sets: 1 };
}

/** With the fewest whole sets added that make it `count` tiles. */
export function toppedUp({ tiles, sets }: Boneyard, options: Options, count: number): Boneyard {
  if (tiles.length >= count) return { tiles, sets };
  const deck = deckOf(options);
  const more = Math.ceil((count - tiles.length) / deck.length);
  return { tiles: tiles.concat(copies(deck, more)), sets: sets + more };
}

/** What `count` tiles are drawn from now. */
export function boneyardFor({ state, figures }: IndexedState, count: number): Boneyard {
  return toppedUp(boneyardOf(state, figures), state.options, count);
}

/** `available` are upright. */
export function requireAmong(available: readonly Tile[], tiles: readonly Tile[]): void {
  const left = new Map<Tile, number>();
  for (const tile of available) left.set(tile, (left.get(tile) ?? 0) + 1);
  for (const tile of tiles.map(upright)) {
    const count = left.get(tile);
    require(count, "DOMINOES.skirmish.refusal.notInBoneyard", { tile });
    left.set(tile, count - 1);
  }
}

/** Opens the sets that `boneyard` needs, and checks that it has these tiles. */
export function takeFrom(state: State, boneyard: Boneyard, tiles: readonly Tile[]): void {
  state.sets = boneyard.sets;
  requireAmong(boneyard.tiles, tiles);
}
