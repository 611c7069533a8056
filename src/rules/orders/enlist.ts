import { LIMITS } from "../limits.ts";
import type { Draft, OrdersEvent } from "./events.ts";
import { enlistmentOf, recruit, settleCommands, type Recruit } from "./setup.ts";
import { rollCall } from "./secrets.ts";
import { MOST_FORMER, byId, type Former, type OrdersState, type Unit } from "./state.ts";
import type { OrdersWorld } from "./world.ts";

function basesOf(units: Unit[]): Set<string> {
  return new Set(units.flatMap(({ bases }) => bases));
}

/** A list that the state leaves out while it is empty. */
function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length ? items : undefined;
}

/** Regrouping the same bases is neither a coming nor a going. */
function comingsAndGoings(before: Unit[], after: Unit[]): OrdersEvent[] {
  const [had, has] = [basesOf(before), basesOf(after)];
  const events: OrdersEvent[] = [];
  for (const { id: unit, name, bases, lost } of before) {
    if (!lost && !bases.some((id) => has.has(id))) events.push({ type: "removed", unit, name });
  }
  for (const { id: unit, name, bases } of after) {
    const added = bases.filter((id) => !had.has(id)).length;
    if (added) events.push({ type: added === bases.length ? "joined" : "reinforced", unit, name });
  }
  return events;
}

function rememberFormer(state: OrdersState, before: Former[]): void {
  const present = new Set(rollCall(state).map(({ id }) => id));
  const former = [...(state.former ?? []), ...before].filter(({ id }) => !present.has(id));
  state.former = unlessEmpty(former.slice(-MOST_FORMER));
}

function rememberDismissed(state: OrdersState, before: Unit[]): void {
  const present = basesOf(state.units);
  const dismissed = [...(state.dismissed ?? []), ...basesOf(before)].filter((id) => !present.has(id));
  state.dismissed = unlessEmpty(dismissed.slice(-LIMITS.figures));
}

/** Adds bases to the armies, or with `afresh` makes the armies of these bases alone. */
export function enlist({ state, events, steps }: Draft, bases: Recruit[], afresh = false): void {
  const before = state.units.map((unit) => ({ ...unit, bases: [...unit.bases] }));
  const called = rollCall(state);
  recruit(state, bases, afresh ? state.units.splice(0) : []);
  const active = state.commands.filter(({ side }) => side === state.side).map(({ id }) => id);
  settleCommands(state, active);
  rememberFormer(state, called);
  rememberDismissed(state, before);
  events.push(...comingsAndGoings(before, state.units));

  const recorded = new Map(before.map((unit) => [unit.id, JSON.stringify(enlistmentOf(unit))]));
  const units = state.units.map(enlistmentOf).filter((unit) => recorded.get(unit.id) !== JSON.stringify(unit));
  for (const { id } of state.units) recorded.delete(id);
  steps.push({ do: "muster", units, remove: [...recorded.keys()], active });
}

/** One that cannot join is reported once, and joins when nothing stands in its way any more. */
export function admitLatecomers(draft: Draft, world: OrdersWorld): void {
  const { state, events } = draft;
  const known = basesOf(state.units);
  const dismissed = new Set(state.dismissed);
  const waiting = world.newcomers.filter(
    ({ id, side }) => !known.has(id) && !dismissed.has(id) && byId(state.sides, side),
  );
  const admitted = new Set(waiting.filter(({ id }) => !world.busy?.has(id)).slice(0, LIMITS.figures - known.size));
  if (admitted.size) enlist(draft, [...admitted]);

  const refused = waiting.filter((each) => !admitted.has(each)).slice(0, LIMITS.figures);
  const reported = new Set(state.turnedAway);
  for (const { id, name } of refused) {
    if (!reported.has(id)) events.push({ type: "turnedAway", name, why: world.busy?.has(id) ? "busy" : "full" });
  }
  state.turnedAway = unlessEmpty(refused.map(({ id }) => id));
}
