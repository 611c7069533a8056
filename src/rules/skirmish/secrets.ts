import { setOrDelete } from "../optional.ts";
import type { Tile } from "../tiles/tile.ts";
import type { IndexedState } from "./indexed-state.ts";
import type { Figure, Secret, State, Tally } from "./state.ts";

export function handOf(state: State, side: string): Tile[] {
  return state.secret?.[side]?.hand ?? [];
}

export function faceDownTiles(state: State, { id, side }: Figure): Tile[] {
  return state.secret?.[side]?.tiles?.[id] ?? [];
}

/** A figure's tiles that have a value: those of its aims in order, then sideways ones. Any further ones are blind. */
export function tilesOf(state: State, figure: Figure): Tile[] {
  return [...(figure.tiles ?? []), ...faceDownTiles(state, figure)];
}

export function tallyOf({ hand, bid, tiles }: Secret): Tally {
  const tally: Tally = {};
  if (hand) tally.hand = hand.length;
  if (bid) tally.bid = true;
  if (tiles) tally.tiles = Object.fromEntries(Object.entries(tiles).map(([id, own]) => [id, own.length]));
  return tally;
}

/** A bid is still a tile of the hand. */
export function countOf({ hand = 0, tiles = {} }: Tally): number {
  return Object.values(tiles).reduce((sum, count) => sum + count, hand);
}

export function editSecret(state: State, side: string): Secret {
  state.secret ??= {};
  state.secret[side] ??= {};
  return state.secret[side];
}

export function isUnread(state: State, side: string): boolean {
  return !!state.secret?.[side]?.unread;
}

/** In a replay, nothing is known of this side's tiles until they are shown or dealt again. */
export function forget(state: State, side: string): void {
  state.secret ??= {};
  state.secret[side] = { unread: true };
}

export function setHand(state: State, side: string, hand: Tile[] | undefined): void {
  setOrDelete(editSecret(state, side), "hand", hand);
}

export function setFaceDownTiles(state: State, figure: Figure, tiles: Tile[]): void {
  if (!tiles.length && !faceDownTiles(state, figure).length) return;
  const secret = editSecret(state, figure.side);
  secret.tiles ??= {};
  setOrDelete(secret.tiles, figure.id, tiles);
}

/** The first `shown` of them lie face up. */
export function setTiles(game: IndexedState, figure: Figure, tiles: Tile[], shown: number): void {
  const faceUp = tiles.slice(0, shown);
  if (faceUp.length || figure.tiles) setOrDelete(game.edit(figure.id), "tiles", faceUp);
  setFaceDownTiles(game.state, figure, tiles.slice(shown));
}

export function dropBids({ secret = {} }: State): void {
  for (const own of Object.values(secret)) delete own.bid;
}

/** A state has one spelling: a side with nothing to hide has no entry. */
export function pruneSecrets(state: State): void {
  const { secret } = state;
  if (!secret) return;
  for (const [side, own] of Object.entries(secret)) {
    if (own.tiles && !Object.keys(own.tiles).length) delete own.tiles;
    if (!Object.keys(own).length) Reflect.deleteProperty(secret, side);
  }
  if (!Object.keys(secret).length) delete state.secret;
}
