import { copies, requireAmong, withoutTiles } from "../fight/sets.ts";
import type { Tile } from "../tiles/tile.ts";
import type { IndexedState } from "./indexed-state.ts";
import { deckOf, type Options } from "./options.ts";
import type { Figure, State } from "./state.ts";

/** A boneyard, and how many whole sets have been opened for it. */
export interface Boneyard {
  tiles: Tile[];
  sets: number;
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

/** Opens the sets that `boneyard` needs, and checks that it has these tiles. Unread tiles leave both in doubt. */
export function takeFrom(state: State, boneyard: Boneyard, tiles: readonly Tile[]): void {
  state.sets = boneyard.sets;
  const inDoubt = Object.values(state.secret ?? {}).some(({ unread }) => unread);
  requireAmong(inDoubt ? copies(deckOf(state.options), tiles.length) : boneyard.tiles, tiles);
}
