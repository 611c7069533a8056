import type { Person } from "../game.ts";
import type { Tile } from "../tiles/tile.ts";
import { linksTo } from "./chain.ts";
import { mayRead } from "./privacy.ts";
import { emptySeat } from "./seats.ts";
import { boneyard, heldTiles, holdingOf, playable, splitHand } from "./state.ts";
import type { Holding, Played, Seat, State, TilePlaces } from "./state.ts";

/** A play that the viewer may read. */
export type PlayedView = Required<Played>;

export interface SeatView extends Seat, Holding {
  last: PlayedView | null;
  waiting: PlayedView | null;
  playable: Tile[];
  refills: Tile[];
}

/** Hands are open to the party, so everyone sees the same, but for the results of private rolls. */
export interface View extends Pick<State, "options" | "chain" | "spots" | "stakes" | "lasts" | "deals" | "call"> {
  boneyard: number;
  blocked: boolean;
  seats: SeatView[];
  /** Whose view it is. */
  user: string;
  gm: boolean;
}

/** Whether no tile that is left, in the boneyard or in a hand, can attach. */
export function isBlocked(places: TilePlaces): boolean {
  const { chain } = places;
  const left = [...new Set([...boneyard(places), ...places.holdings.flatMap(heldTiles)])];
  return !!chain.length && !left.some((tile) => chain.findLast((host) => linksTo(chain, host, tile).length));
}

function seatView(state: State, seat: Seat, viewer: Person): SeatView {
  const known = (play: Played | null): PlayedView | null => {
    if (!play || !mayRead(play, seat.user, viewer)) return null;
    const total = play.total ?? state.secret.totals[play.id];
    return total === undefined ? null : { ...play, total };
  };
  const holding = holdingOf(state, seat.user);
  const plays = { last: known(seat.last), waiting: known(seat.waiting) };
  return { ...seat, ...plays, ...holding, ...splitHand(holding), playable: playable(holding) };
}

export function view(state: State, viewer: Person): View {
  const { options, chain, spots, stakes, lasts, deals, call } = state;
  const seats = state.seats.map((seat) => seatView(state, seat, viewer));
  const counts = { boneyard: boneyard(state).length, blocked: isBlocked(state), stakes, deals };
  return { options, chain, spots, lasts, call, seats, user: viewer.id, gm: viewer.gm, ...counts };
}

/** A user has no seat until they first draw or are dealt to. */
export function seatIn({ seats }: View, user: string): SeatView {
  const seat = seats.find((each) => each.user === user);
  return seat ?? { ...emptySeat(user, ""), last: null, waiting: null, hand: [], refills: [], draws: [], playable: [] };
}
