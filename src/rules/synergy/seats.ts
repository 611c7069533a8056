import { upright, without, type Tile } from "../tiles/tile.ts";
import { heldTiles, lessTiles, type Holding, type Played, type Seat } from "./state.ts";

export function emptySeat(user: string, name: string): Seat {
  return { user, name, plays: 0, fired: null, last: null };
}

/** The plays that can still be carried to a sheet, or were. */
export function playsOf({ last, waiting }: Pick<Seat, "last" | "waiting">): Played[] {
  return [last, waiting].filter((play) => !!play);
}

/** The play that is the d20 of this user's next roll from a sheet. */
export function readyPlay(seat: Pick<Seat, "last" | "waiting">): Played | undefined {
  return playsOf(seat).find(({ carry }) => carry === "ready");
}

function ranOf({ ran = [], fired }: Seat): Tile[] {
  return fired ? [fired, ...ran] : ran;
}

/** Whether this tile's macros and roll tables have run, for a play that was then undone. */
export function hasRun(seat: Seat, tile: Tile): boolean {
  return !!without(ranOf(seat), tile);
}

/** Whether this tile has been the d20 of a roll, by a play that was then undone. */
export function wasSpent({ spent = [] }: Seat, tile: Tile): boolean {
  return !!without(spent, tile);
}

/** A tile that waits for a sheet goes on waiting, unless the new one is carried instead. */
export function afterPlay(seat: Seat, last: Played): Seat {
  return {
    ...seat,
    plays: seat.plays + 1,
    last,
    waiting: last.carry === "ready" ? null : (readyPlay(seat) ?? null),
    fired: null,
    ran: lessTiles(ranOf(seat), [last.tile]),
    spent: lessTiles(seat.spent ?? [], [last.tile]),
  };
}

export function withCarry(seat: Seat, id: string, carry: Played["carry"]): Seat {
  const { last, waiting = null } = seat;
  if (waiting?.id === id) return { ...seat, waiting: { ...waiting, carry } };
  return { ...seat, last: last && { ...last, carry }, waiting: carry === "ready" ? null : waiting };
}

/** A tile that has gone back to the boneyard is new to whoever draws it next. */
export function forgetReturned(seat: Seat, holding: Holding): Seat {
  const stillHeld = (tiles: Tile[]): Tile[] => lessTiles(tiles, lessTiles(tiles, heldTiles(holding)));
  return { ...seat, fired: null, ran: stillHeld(ranOf(seat)), spent: stillHeld(seat.spent ?? []) };
}

/** The play that an undo takes back from a seat. */
export interface UndonePlay {
  id: string;
  tile: Tile;
  fired: boolean;
}

/** What a play did outside the game cannot be taken back, so its tile remembers it. */
export function afterUndo(before: Seat, now: Seat, undone?: UndonePlay): Seat {
  const spentIds = playsOf(now).flatMap(({ id, carry }) => (carry === "spent" ? id : []));
  const restored = (play: Played | null = null): Played | null =>
    play && spentIds.includes(play.id) ? { ...play, carry: "spent" } : play;
  const ran = [...ranOf(now), ...(undone?.fired ? [upright(undone.tile)] : [])];
  const spent = [...(now.spent ?? []), ...(undone && spentIds.includes(undone.id) ? [upright(undone.tile)] : [])];
  return {
    ...now,
    last: restored(before.last),
    waiting: restored(before.waiting),
    fired: null,
    ran: [...ran, ...lessTiles(ranOf(before), ran)],
    spent: [...spent, ...lessTiles(before.spent ?? [], spent)],
  };
}
