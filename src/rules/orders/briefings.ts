import { setOrDelete } from "../optional.ts";
import { byId, type OrdersState } from "./state.ts";

/** Gives the sides of a new battle their briefings. No step does it, since a record is for everyone. */
export function withBriefings(state: OrdersState, written: Record<string, string> = {}): OrdersState {
  const briefings = Object.entries(written).filter(([side, text]) => byId(state.sides, side) && text.trim());
  if (!briefings.length) return state;
  return { ...state, briefed: briefings.map(([side]) => side), briefings: Object.fromEntries(briefings) };
}

/** A side that the GM has removed takes its briefing with it. */
export function dropStrayBriefings(state: OrdersState): void {
  const { sides, briefed = [], briefings = {} } = state;
  const staying = briefed.filter((side) => byId(sides, side));
  if (staying.length === briefed.length) return;
  const kept = Object.entries(briefings).filter(([side]) => staying.includes(side));
  setOrDelete(state, "briefed", staying);
  setOrDelete(state, "briefings", kept.length ? Object.fromEntries(kept) : undefined);
}
