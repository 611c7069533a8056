import type { Outcome } from "../game.ts";
import type { OrdersEvent } from "./events.ts";
import { byId, draftOf, type OrdersState } from "./state.ts";

/** Undo does not bring tokens back or show them, and the map can no longer say that a deleted one was hidden. */
function keepMapFacts(state: OrdersState, current: OrdersState): void {
  for (const unit of state.units) {
    const now = byId(current.units, unit.id);
    const gone = byId(current.former ?? [], unit.id);
    if (now) Object.assign(unit, { hidden: now.hidden, hiddenBases: now.hiddenBases, lost: now.lost });
    else if (gone) unit.hidden = gone.hidden;
  }
  state.turnedAway = current.turnedAway;
}

/**
 * Rolls and draws that were seen stay with their unit or command, and are the next that it gets. A record needs no step
 * for that: the step that uses one again holds its value.
 */
export function undo(
  earlier: OrdersState,
  current: OrdersState,
  undone: OrdersEvent[],
): Outcome<OrdersState, OrdersEvent> {
  const state = draftOf(earlier);
  keepMapFacts(state, current);
  for (const unit of state.units) unit.kept = (byId(current.units, unit.id) ?? unit).kept;
  for (const command of state.commands) command.kept = (byId(current.commands, command.id) ?? command).kept;

  for (const event of undone) {
    if (event.type === "attempt") {
      const unit = byId(state.units, event.unit);
      if (unit && event.roll) unit.kept = [event.roll, ...(unit.kept ?? [])];
    } else if (event.type === "bound") {
      for (const { command: id, pips, tile } of event.draws) {
        const command = byId(state.commands, id);
        if (command) command.kept = [{ pips, tile }, ...(command.kept ?? [])];
      }
    }
  }
  const places = undone.flatMap((event) => (event.type === "attempt" && event.from) || []);
  const events: OrdersEvent[] = places.length ? [{ type: "placed", places }] : [];
  return { state: draftOf(state), events, steps: [] };
}
