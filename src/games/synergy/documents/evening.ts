import { synergyOutline, type Synergy } from "../../../rules/synergy/outline.ts";
import { PRESETS } from "../../../rules/synergy/presets.ts";
import type { Options } from "../../../rules/synergy/state.ts";
import { seatIn, type SeatView } from "../../../rules/synergy/view.ts";
import type { RunningGame } from "../../../foundry/running-game.ts";
import { gamesOf } from "../../../foundry/registry.ts";

export type RunningEvening = RunningGame<Synergy>;

/** A world has one evening at a time. */
export function runningEvening(): RunningEvening | undefined {
  return gamesOf(synergyOutline)[0];
}

export function currentOptions(): Options {
  return runningEvening()?.view.options ?? PRESETS.written;
}

/** A user's seat, under the name that they have now. */
export function seatOf(evening: RunningEvening, user: string): SeatView {
  const seat = seatIn(evening.view, user);
  return { ...seat, name: game.users.get(user)?.name ?? seat.name };
}

/** The referee refuses players' commands while Foundry is paused. */
export function mustWait(): boolean {
  return game.paused && !game.user.isGM;
}

/** The players who are here, or all of them while the GM prepares alone. */
export function playersPresent(): string[] {
  const players = game.users.filter((user) => !user.isGM);
  const present = players.filter((user) => user.active);
  return (present.length ? present : players).map((user) => user.id);
}
