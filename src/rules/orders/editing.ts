import { isDraft, original } from "immer";
import { require } from "../decision.ts";
import type { Formation, OrdersState, PublicUnit, UnitSecrets } from "./state.ts";

/** The state as it was before the step in hand. Walking the editable one would wrap every unit in a proxy. */
export function before(state: OrdersState): OrdersState {
  return (isDraft(state) && original(state)) || state;
}

export function editableUnit(state: OrdersState, id: string): PublicUnit {
  const unit = state.units[before(state).units.findIndex((each) => each.id === id)];
  require(unit, "DOMINOES.orders.refusal.unknownUnit", { unit: id });
  return unit;
}

/** A unit that has fallen in a fight takes no more steps. */
export function unitInPlay(state: OrdersState, id: string): PublicUnit {
  const unit = editableUnit(state, id);
  require(!unit.lost || !unit.fallen, "DOMINOES.orders.refusal.lost");
  return unit;
}

export function editableFormation(state: OrdersState, id: string): Formation {
  const formation = state.commands[before(state).commands.findIndex((each) => each.id === id)];
  require(formation, "DOMINOES.orders.refusal.unknownCommand", { command: id });
  return formation;
}

export function editableSecrets(state: OrdersState, { id, side }: Pick<PublicUnit, "id" | "side">): UnitSecrets {
  const ofSide = (state.secret[side] ??= {});
  ofSide[id] ??= {};
  return ofSide[id];
}

/** Makes a base the tracker's current combatant, unless it has had its go in this round. */
export function stepTracker(state: OrdersState, base: string | undefined): void {
  if (base && !state.acted.includes(base)) state.acted.push(base);
}
