import { byId } from "../../rules/orders/state.ts";
import type { Battle } from "./documents/battle.ts";

/** Whether this user commands the side whose bound it is. A GM commands any side that has no general. */
export function hasBound({ view }: Battle): boolean {
  const { users, auto } = byId(view.sides, view.side) ?? {};
  if (!users || auto || view.over) return false;
  return users.length ? users.includes(game.user.id) : game.user.isGM;
}

/** Whether the battle waits on this user: to play a bound, or to judge a general's claim. */
export function isDue(battle: Battle): boolean {
  return hasBound(battle) || (game.user.isGM && battle.umpireView.claims.length > 0);
}
