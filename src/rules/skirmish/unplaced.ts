import type { IndexedState } from "./indexed-state.ts";

/** The figures that may still be placed. */
export function unplaced(game: IndexedState): string[] {
  const { placing = [], ending } = game.state;
  return ending ? [] : placing.filter((id) => game.find(id) && !game.figure(id).out);
}

/** The sides that have yet to say that they are ready, in seat order. */
export function unready(game: IndexedState): string[] {
  const waiting = new Set(unplaced(game).map((id) => game.figure(id).side));
  return game.state.sides.map(({ id }) => id).filter((id) => waiting.has(id));
}
