import { BAGS } from "../../../rules/synergy/bags.ts";
import { readyPlay } from "../../../rules/synergy/seats.ts";
import type { Options, Played } from "../../../rules/synergy/state.ts";
import { tab } from "../../../foundry/tab.ts";
import { recall } from "./modifiers.ts";
import { mustWait, seatOf, type RunningEvening } from "./evening.ts";

export function canCarry({ bag }: Options): boolean {
  return game.system.id === "dnd5e" && BAGS[bag].dice.faces === 20;
}

/** Whether this user has asked for every tile that they play in the tray to be carried. */
export function carriesEach(evening: RunningEvening): boolean {
  return canCarry(evening.view.options) && recall(game.user.id).carry;
}

/** The play that waits for this user's next roll from a sheet. */
export function carried(evening: RunningEvening, user: string): Played | undefined {
  return canCarry(evening.view.options) ? readyPlay(seatOf(evening, user)) : undefined;
}

/** Foundry would ask such a user for the d20 all the same, and might count both. */
function entersDiceByHand(): boolean {
  const { methods, defaultMethod } = CONFIG.Dice.fulfillment;
  const method = game.settings.get("core", "diceConfiguration").d20 || defaultMethod;
  return !!methods[method]?.interactive;
}

/** Why this user's sheet must roll its own d20 just now, and any tile go on waiting. */
export function carryObstacle(): "byHand" | "paused" | "noGm" | undefined {
  if (entersDiceByHand()) return "byHand";
  if (mustWait()) return "paused";
  return tab.gms().length ? undefined : "noGm";
}
