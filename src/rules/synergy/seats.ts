import { without, type Tile } from "../tiles/tile.ts";
import { isPrivate } from "./secrets.ts";
import { heldTiles, holdingOf, MOST_SEATS, sharedTiles, withoutTiles } from "./state.ts";
import type { Played, Seat, State } from "./state.ts";
import type { KeptSeat, StepOf } from "./steps.ts";

export function emptySeat(user: string, name: string): Seat {
  return { user, name, plays: 0, last: null, waiting: null, ran: [], spent: [] };
}

export function findSeat({ seats }: State, user: string): Seat | undefined {
  return seats.find((seat) => seat.user === user);
}

/** The user's seat, made if need be. A record need not seat its users, and may name more than are remembered. */
export function takeSeat(state: State, user: string): Seat {
  const known = findSeat(state, user);
  if (known) return known;
  const seat = emptySeat(user, "");
  if (state.seats.length < MOST_SEATS) state.seats.push(seat);
  return seat;
}

/** The plays that can still be carried to a sheet, or were. */
export function playsOf<Each>({ last, waiting }: { last: Each | null; waiting: Each | null }): Each[] {
  return [last, waiting].filter((play) => play !== null);
}

/** The play that is the d20 of this user's next roll from a sheet. */
export function readyPlay<Each extends Played>(seat: { last: Each | null; waiting: Each | null }): Each | undefined {
  return playsOf(seat).find(({ carry }) => carry === "ready");
}

/** Whether this tile's macros and roll tables have run, for a play that was then undone. */
export function hasRun({ ran }: Seat, tile: Tile): boolean {
  return !!without(ran, tile);
}

/** What becomes of the wish to carry this play to a sheet. */
export function carryOf({ spent }: Seat, { tile, carry, sheet, mode }: StepOf<"play">): Played["carry"] {
  if (sheet || without(spent, tile)) return "spent";
  // The sheet's roll would show what a blind one hides.
  return carry && mode !== "blind" ? "ready" : "no";
}

/** A tile that waits for a sheet goes on waiting, unless the new one is carried instead. */
export function notePlay(state: State, seat: Seat, played: Required<Played>): void {
  const { total, ...open } = played;
  if (isPrivate(played)) state.secret.totals[played.id] = total;
  seat.waiting = played.carry === "ready" ? null : (readyPlay(seat) ?? null);
  seat.last = isPrivate(played) ? open : played;
  seat.plays++;
  seat.ran = withoutTiles(seat.ran, [played.tile]);
  seat.spent = withoutTiles(seat.spent, [played.tile]);
}

/** The record of an upgraded evening lacks its earlier choices about carrying, so a play that is gone is no fault. */
export function setCarry(seat: Seat, { play, carry }: StepOf<"carry">): void {
  const played = playsOf(seat).find(({ id }) => id === play);
  if (!played) return;
  played.carry = carry;
  if (carry === "ready" && seat.last?.id === play) seat.waiting = null;
}

export function keepSeat(state: State, { carried, user, name, plays, ran, spent }: KeptSeat): void {
  const seat = Object.assign(takeSeat(state, user), { name, plays, ran, spent });
  for (const play of playsOf(seat)) {
    if (carried.includes(play.id)) play.carry = "spent";
  }
}

/** A tile that has gone back to the boneyard is new to whoever draws it next. */
export function forgetReturned(state: State): void {
  for (const seat of state.seats) {
    if (!seat.ran.length && !seat.spent.length) continue;
    const held = heldTiles(holdingOf(state, seat.user));
    seat.ran = sharedTiles(seat.ran, held);
    seat.spent = sharedTiles(seat.spent, held);
  }
}

/** Drops the secret totals of plays that no seat remembers. */
export function forgetTotals({ seats, secret }: State): void {
  const remembered = (id: string): boolean => seats.some((seat) => playsOf(seat).some((play) => play.id === id));
  for (const id of Object.keys(secret.totals)) {
    if (!remembered(id)) Reflect.deleteProperty(secret.totals, id);
  }
}
