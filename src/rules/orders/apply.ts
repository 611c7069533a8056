import * as v from "valibot";
import { require } from "../decision.ts";
import { setOrDelete } from "../optional.ts";
import {
  applyAct,
  applyAfresh,
  applyClaim,
  applyCondition,
  applyDispatch,
  applyFace,
  applyNoticed,
  applyOrder,
  applyReverse,
} from "./apply-attempts.ts";
import { applyBound, applyKeep, applyPips, applyRuling } from "./apply-bounds.ts";
import { applyMuster } from "./apply-muster.ts";
import { dropStrayBriefings } from "./briefings.ts";
import { editableUnit } from "./editing.ts";
import type { StoredEvent } from "./events.ts";
import { applyFight } from "./fight/apply-fight.ts";
import { applyAim, applyBase, applyDisorder, applyModifier, applyResult, applyRout } from "./fight/apply-rulings.ts";
import { statusSchema, type OrdersState } from "./state.ts";
import { openStep, type StepTo, type StoredStep } from "./steps.ts";

const STATUS_KEYS = v.keyof(statusSchema).options;

/** After the fight that ends a battle its recoils are still to be recorded, and the GM may overrule it and undo that. */
const AFTERMATH: StoredStep["do"][] = ["place", "result", "keep", "status", "waiting"];

function applyEngage(state: OrdersState, { unit: id, engaged }: StepTo<"engage">): StoredEvent[] {
  const unit = editableUnit(state, id);
  unit.engaged = engaged;
  return unit.lost ? [] : [{ type: "engaged", unit: id, name: unit.name, engaged }];
}

function applyStatus(state: OrdersState, step: StepTo<"status">): StoredEvent[] {
  const unit = editableUnit(state, step.unit);
  const falls = step.lost && !unit.lost;
  if (step.name !== undefined) {
    unit.name = step.name;
    setOrDelete(unit, "given", step.given);
  }
  for (const key of STATUS_KEYS) {
    setOrDelete(unit, key, step[key]);
  }
  return falls ? [{ type: "lost", unit: unit.id, name: unit.name }] : [];
}

function applyPlace(state: OrdersState, { places, gone = [] }: StepTo<"place">): StoredEvent[] {
  for (const id of gone) setOrDelete(state.places, id, undefined);
  Object.assign(state.places, places);
  return [];
}

function applyEnd(state: OrdersState, { winner }: StepTo<"end">): StoredEvent[] {
  state.over = true;
  setOrDelete(state, "winner", winner);
  return [{ type: "over", winner }];
}

/** It reads the state as it was before the step, so it is for a `Draft` to call. */
export function apply(state: OrdersState, stored: StoredStep): StoredEvent[] {
  const step = openStep(stored);
  const isAftermath = state.decided && AFTERMATH.includes(step.do);
  require(!state.over || isAftermath, "DOMINOES.orders.refusal.over");
  switch (step.do) {
    case "bound":
      return applyBound(state, step);
    case "pips":
      return applyPips(state, step);
    case "act":
      return applyAct(state, step);
    case "order":
      return applyOrder(state, step);
    case "dispatch":
      return applyDispatch(state, step);
    case "afresh":
      return applyAfresh(state, step);
    case "face":
      return applyFace(state, step);
    case "claim":
      return applyClaim(state, step);
    case "condition":
      return applyCondition(state, step);
    case "noticed":
      return applyNoticed(state, step);
    case "reverse":
      return applyReverse(state, step);
    case "refresh":
      return applyRuling(state, step.unit, "refreshed");
    case "rule":
      return applyRuling(state, step.unit, step.ruling);
    case "aim":
      return applyAim(state, step);
    case "fight":
      return applyFight(state, step);
    case "modifier":
      return applyModifier(state, step);
    case "result":
      return applyResult(state, step);
    case "disorder":
      return applyDisorder(state, step);
    case "base":
      return applyBase(state, step);
    case "rout":
      return applyRout(state, step);
    case "keep":
      return applyKeep(state, step);
    case "muster":
      return applyMuster(state, step);
    case "engage":
      return applyEngage(state, step);
    case "status":
      return applyStatus(state, step);
    case "place":
      return applyPlace(state, step);
    case "end":
      return applyEnd(state, step);
    case "chart":
      state.options.chart = step.chart;
      return [];
    case "options":
      state.options = { ...step.options, chart: state.options.chart };
      return [];
    case "sides":
      state.sides = step.sides;
      dropStrayBriefings(state);
      return [];
    case "waiting":
      setOrDelete(state, "turnedAway", step.bases);
      return [];
    case "map":
      state.map = step.map;
      return [];
  }
}
