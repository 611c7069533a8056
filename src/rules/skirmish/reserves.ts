import { setOrDelete } from "../optional.ts";
import type { IndexedState } from "./indexed-state.ts";
import type { Army, Figure } from "./state.ts";

/** Puts a living figure where the turn and its side would have it: on the table, in reserve, or out of the game. */
export function station(game: IndexedState, figure: Figure): void {
  const { conceded } = game.side(figure.side);
  const due = (figure.arrives ?? 0) > game.state.turn;
  delete figure.left;
  delete figure.exit;
  if (conceded) figure.out = due ? "fled" : "conceded";
  else setOrDelete(figure, "out", due ? "reserve" : undefined);
}

/** Turns with nobody on the table are skipped. */
export function comingTurn(game: IndexedState): number {
  const next = game.state.turn + 1;
  if (game.unacted.size || !game.reserves.size) return next;
  return Math.max(next, Math.min(...game.reserves.values()));
}

export function reservesDue(game: IndexedState, turn: number): Figure[] {
  if (!game.reserves.size) return [];
  return game.figures.filter(({ out, arrives = 0 }) => out === "reserve" && arrives <= turn);
}

/** The sides that will have a figure on the table when the coming turn starts. */
export function sidesOfComingTurn(game: IndexedState): Army[] {
  const turn = comingTurn(game);
  return game.state.sides.filter(({ id }) => game.unacted.has(id) || (game.reserves.get(id) ?? Infinity) <= turn);
}

function tell(game: IndexedState, type: "arrive" | "reserves", turn: number, due: Figure[]): void {
  for (const { id: side } of game.state.sides) {
    const figures = due.filter((figure) => figure.side === side).map(({ id }) => id);
    if (figures.length) game.events.push({ type, turn, side, figures });
  }
}

/** Brings on this turn's reserves, and announces those of the next, if there is to be one. */
export function bringOnReserves(game: IndexedState): void {
  const { turn, options } = game.state;
  const arriving = reservesDue(game, turn);
  for (const { id } of arriving) {
    delete game.edit(id).out;
  }
  tell(game, "arrive", turn, arriving);
  if (turn !== options.turnLimit) tell(game, "reserves", turn + 1, reservesDue(game, turn + 1));
}
