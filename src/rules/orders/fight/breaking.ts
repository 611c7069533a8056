import { setOrDelete } from "../../optional.ts";
import type { StoredEvent } from "../events.ts";
import type { OrdersState } from "../state.ts";
import { armiesOf } from "./armies.ts";

function endIfDecided(state: OrdersState, unbroken: string[]): StoredEvent[] {
  const [winner] = unbroken;
  const isDecided = unbroken.length <= 1;
  if (!!state.over === isDecided && (!isDecided || state.winner === winner)) return [];
  setOrDelete(state, "over", isDecided);
  setOrDelete(state, "decided", isDecided);
  setOrDelete(state, "winner", isDecided ? winner : undefined);
  return [isDecided ? { type: "over", winner } : { type: "resumed" }];
}

/**
 * Breaks the armies that have lost enough, and ends the battle when at most one is left. Ruling: a broken army stays
 * so whatever joins it, unless it `mayRally` because the GM has changed a result.
 */
export function judgeArmies(state: OrdersState, mayRally = false): StoredEvent[] {
  const armies = armiesOf(state).filter(({ bases }) => bases);
  const events: StoredEvent[] = [];
  const broken: string[] = [];
  for (const { side, lost, breaksAt, broken: was } of armies) {
    const isBroken = lost >= breaksAt || (was && !mayRally);
    if (isBroken) broken.push(side);
    if (isBroken !== was) events.push({ type: isBroken ? "broken" : "rallied", side });
  }
  if (events.length) setOrDelete(state, "broken", broken);
  const unbroken = armies.map(({ side }) => side).filter((side) => !broken.includes(side));
  // An army that stands alone on the field has beaten nobody.
  if (!broken.length && !state.over) return events;
  return [...events, ...endIfDecided(state, unbroken)];
}
