import type { Outcome } from "../game.ts";
import { addSeen } from "./apply.ts";
import type { SynergyEvent } from "./events.ts";
import { afterUndo, emptySeat, type UndonePlay } from "./seats.ts";
import { holdingOf, lessTiles, type State } from "./state.ts";
import type { StepOf } from "./steps.ts";

function playBy(user: string, [first, ...rest]: SynergyEvent[]): UndonePlay | undefined {
  if (first?.type !== "played" || first.user !== user) return undefined;
  return { id: first.id, tile: first.tile, fired: rest.some(({ type }) => type === "fired") };
}

/** The table goes back, but every tile that was drawn since stays with the user who saw it. */
export function undo(earlier: State, current: State, undone: SynergyEvent[]): Outcome<State, SynergyEvent> {
  const seen = current.holdings.map(({ user, hand, draws }) => {
    const before = holdingOf(earlier, user);
    const isNew = ({ serial }: { serial: number }): boolean => !before.draws.some((draw) => draw.serial === serial);
    // The refill may be the twin of the tile that was played.
    const played = before.draws.length ? undefined : playBy(user, undone);
    const kept = lessTiles(before.hand, played ? [played.tile] : []);
    return { user, hand: lessTiles(hand, kept), draws: draws.filter(isNew) };
  });
  const { holdings } = addSeen(earlier, seen);

  const seats = current.seats.map((seat) => {
    const before = earlier.seats.find(({ user }) => user === seat.user) ?? emptySeat(seat.user, seat.name);
    return afterUndo(before, seat, playBy(seat.user, undone));
  });
  const step: StepOf<"seen"> = { do: "seen", holdings };
  return { state: { ...earlier, holdings, seats, serial: current.serial }, events: [], steps: [step] };
}
