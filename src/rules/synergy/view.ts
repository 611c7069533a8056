import type { Person } from "../game.ts";
import { playable } from "./apply.ts";
import { linksTo } from "./chain.ts";
import { mayRead } from "./privacy.ts";
import {
  boneyard,
  heldTiles,
  holdingOf,
  splitHand,
  type Holding,
  type Played,
  type Seat,
  type State,
  type Table,
} from "./state.ts";
import type { Tile } from "../tiles/tile.ts";

export interface SeatView extends Seat, Holding {
  playable: Tile[];
  refills: Tile[];
}

/** Hands are open to the party, so everyone sees the same table, but for the results of private rolls. */
export interface View extends Pick<State, "options" | "chain" | "spots" | "stakes" | "lasts" | "deals"> {
  boneyard: number;
  blocked: boolean;
  seats: SeatView[];
  gm: boolean;
}

/** Whether no tile that is left, in the boneyard or in a hand, can attach. */
export function isBlocked(table: Table): boolean {
  const { chain } = table;
  const left = [...new Set([...boneyard(table), ...table.holdings.flatMap(heldTiles)])];
  return !!chain.length && !left.some((tile) => chain.findLast((host) => linksTo(chain, host, tile).length));
}

export function view(state: State, viewer: Person): View {
  const { options, chain, spots, stakes, lasts, deals } = state;
  const seats = state.seats.map((seat) => {
    const holding = holdingOf(state, seat.user);
    const known = (play: Played | null = null): Played | null =>
      play && mayRead(play, seat.user, viewer) ? play : null;
    const plays = { last: known(seat.last), waiting: known(seat.waiting) };
    return { ...seat, ...plays, ...holding, ...splitHand(holding), playable: playable(holding) };
  });
  const counts = { boneyard: boneyard(state).length, blocked: isBlocked(state), stakes, deals };
  return { options, chain, spots, lasts, seats, gm: viewer.gm, ...counts };
}
