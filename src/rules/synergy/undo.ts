import type { Outcome } from "../game.ts";
import { upright } from "../tiles/tile.ts";
import { addSeen } from "./apply.ts";
import type { SynergyEvent } from "./events.ts";
import { holdingOf, lessTiles, type Seat, type State } from "./state.ts";
import type { StepOf } from "./steps.ts";

/** The table goes back, but every tile that was drawn since stays with the user who saw it. */
export function undo(earlier: State, current: State, undone: SynergyEvent[]): Outcome<State, SynergyEvent> {
  const seen = current.holdings.map(({ user, hand, draws }) => {
    const before = holdingOf(earlier, user);
    const isNew = ({ serial }: { serial: number }): boolean => !before.draws.some((draw) => draw.serial === serial);
    return { user, hand: lessTiles(hand, before.hand), draws: draws.filter(isNew) };
  });
  const { holdings } = addSeen(earlier, seen);

  const seats = current.seats.map((seat): Seat => {
    const fired = undone.find((event) => event.type === "fired" && event.user === seat.user);
    const before = earlier.seats.find(({ user }) => user === seat.user);
    const tile = fired?.type === "fired" ? upright(fired.tile) : (seat.fired ?? before?.fired);
    return { ...seat, last: before?.last ?? null, fired: tile ?? null };
  });
  const step: StepOf<"seen"> = { do: "seen", holdings };
  return { state: { ...earlier, holdings, seats, serial: current.serial }, events: [], steps: [step] };
}
