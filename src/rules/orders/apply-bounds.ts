import * as v from "valibot";
import { require } from "../decision.ts";
import { setOrDelete } from "../optional.ts";
import { forgetLast } from "./apply-attempts.ts";
import { before, editableFormation, editableUnit, stepTracker } from "./editing.ts";
import type { Ruling, StoredEvent } from "./events.ts";
import { MOST_PIPS, UNKNOWN_SIDE, nextSide, pipsSchema, standingFormations } from "./state.ts";
import type { Formation, OrdersState, PublicUnit } from "./state.ts";
import type { StepTo } from "./steps.ts";

/** Makes the unit as it was when its bound began. */
function refresh(state: OrdersState, unit: PublicUnit): void {
  unit.done = 0;
  delete unit.freeUsed;
  delete unit.failed;
  forgetLast(state, unit);
}

function givePips(state: OrdersState, id: string, pips: number): Formation {
  const formation = editableFormation(state, id);
  require(v.is(pipsSchema, pips), "DOMINOES.orders.refusal.badPips", { most: MOST_PIPS });
  formation.pips = pips;
  delete formation.awaited;
  return formation;
}

function passBoundTo(state: OrdersState, side: string): void {
  const { sides } = before(state);
  const seatOf = (id: string): number => sides.findIndex((each) => each.id === id);
  if (!state.side || seatOf(side) <= seatOf(state.side)) {
    state.round++;
    state.acted = [];
  }
  state.bound++;
  state.side = side;
}

function activate(state: OrdersState, starting: Set<string>): void {
  for (const [index, { id, active, awaited }] of before(state).commands.entries()) {
    const formation = (active || awaited || starting.has(id)) && state.commands[index];
    if (!formation) continue;
    setOrDelete(formation, "active", starting.has(id));
    delete formation.awaited;
  }
}

function beginUnitsBound(state: OrdersState, starting: Set<string>): void {
  const { commands, units } = before(state);
  const ending = new Set(commands.filter(({ active }) => active).map(({ id }) => id));
  for (const [index, { march, last, shelled, done, freeUsed, failed, command }] of units.entries()) {
    const hasActed = starting.has(command) && (done || freeUsed || failed);
    const unit = (march || last || shelled || hasActed) && state.units[index];
    if (!unit) continue;
    delete unit.march;
    forgetLast(state, unit);
    if (shelled === "fading" && ending.has(command)) delete unit.shelled;
    if (!starting.has(command)) continue;
    refresh(state, unit);
    if (unit.shelled) unit.shelled = "fading";
  }
}

/** Starts the bound of the formations in `pips`, and ends any other. */
export function applyBound(state: OrdersState, step: StepTo<"bound">): StoredEvent[] {
  const { side = UNKNOWN_SIDE, pips, tiles } = step;
  const due = nextSide(before(state));
  const starting = new Set(Object.keys(pips));
  for (const [id, given] of Object.entries(pips)) givePips(state, id, given);
  activate(state, starting);
  passBoundTo(state, side);
  stepTracker(state, step.base);
  beginUnitsBound(state, starting);

  const draws = [];
  for (const { id, name, kept } of standingFormations(before(state))) {
    if (!starting.has(id)) continue;
    const formation = editableFormation(state, id);
    if (state.options.pips === "typed") {
      formation.awaited = true;
      continue;
    }
    setOrDelete(formation, "kept", kept?.slice(1));
    draws.push({ command: id, name, pips: formation.pips, tile: tiles?.[id] });
  }
  return [{ type: "bound", round: state.round, side, overruled: !!due && due.id !== side, draws }];
}

export function applyPips(state: OrdersState, { command, pips }: StepTo<"pips">): StoredEvent[] {
  const overruled = !editableFormation(state, command).awaited;
  const { name } = givePips(state, command, pips);
  return [{ type: "pips", command, name, pips, overruled }];
}

function obey(unit: PublicUnit, ruling: Exclude<Ruling, "refreshed">): void {
  if (ruling === "shelled") unit.shelled = "fresh";
  else if (ruling === "unshelled") delete unit.shelled;
  else if (ruling === "cover") unit.cover = true;
  else if (ruling === "uncovered") delete unit.cover;
  else if (ruling === "measured") delete unit.override;
  else unit.override = ruling === "engaged";
}

export function applyRuling(state: OrdersState, id: string, ruling: Ruling): StoredEvent[] {
  const unit = editableUnit(state, id);
  if (ruling === "refreshed") refresh(state, unit);
  else obey(unit, ruling);
  return [{ type: "ruling", unit: id, name: unit.name, ruling }];
}

/** Lists the rolls, draws and tiles that an undo leaves with units and formations. */
export function applyKeep(state: OrdersState, { rolls, draws, tiles }: StepTo<"keep">): StoredEvent[] {
  if (tiles) setOrDelete(state, "keptTiles", tiles);
  for (const [id, kept] of Object.entries(rolls)) setOrDelete(editableUnit(state, id), "kept", kept);
  for (const [id, kept] of Object.entries(draws)) setOrDelete(editableFormation(state, id), "kept", kept);
  return [];
}
