import * as v from "valibot";
import { require } from "../decision.ts";
import { setOrDelete } from "../optional.ts";
import { actionsOpenTo, percentSchema } from "./chart.ts";
import { before, editableFormation, editableSecrets, editableUnit, stepTracker, unitInPlay } from "./editing.ts";
import type { OrdersEvent, StoredEvent } from "./events.ts";
import { bearingOf, complete, setBearing } from "./fight/bearing.ts";
import type { Order } from "./order.ts";
import { secretsOf, standingOrder, storedEvent, wholeUnit } from "./secrets.ts";
import {
  byId,
  type Attempt,
  type OrdersState,
  type Position,
  type PublicUnit,
  type Unit,
  type UnitSecrets,
} from "./state.ts";
import { orderOf, type StepTo } from "./steps.ts";
import { actionTerms, allowed, counts, dispatchTerms, facingTerms, orderTerms, type Terms } from "./terms.ts";

/** What a step says of an attempt. */
interface Trial {
  do: Attempt["kind"];
  unit: string;
  action?: string;
  roll?: number;
}

/** Pays for an attempt and tests it. The roll counts only if the chance is under 100. */
function test(state: OrdersState, unit: PublicUnit, terms: Terms, step: Trial): Attempt {
  const made: Attempt = { kind: step.do, ...terms, success: true };
  if (step.do === "act") made.action = step.action;
  if (terms.chance < 100) {
    require(step.roll !== undefined, "DOMINOES.orders.refusal.needsRoll");
    made.roll = step.roll;
    made.success = step.roll <= terms.chance;
    setOrDelete(unit, "kept", unit.kept?.slice(1));
  }
  editableFormation(state, unit.command).pips -= terms.cost;
  advanceSerial(editableSecrets(state, unit));
  return made;
}

function testedUnit(state: OrdersState, step: Omit<Trial, "do">): PublicUnit {
  const unit = unitInPlay(state, step.unit);
  require(v.is(v.optional(percentSchema), step.roll), "DOMINOES.orders.refusal.needsRoll");
  return unit;
}

function advanceSerial(secrets: UnitSecrets): void {
  secrets.serial = (secrets.serial ?? 0) + 1;
}

/** `otherOrder` stays, since an undo that wrote it back would tell its length. */
export function forgetLast(state: OrdersState, unit: PublicUnit): void {
  delete unit.last;
  delete secretsOf(state, unit).superseded;
}

function noteLast(state: OrdersState, unit: PublicUnit, made: Attempt): void {
  forgetLast(state, unit);
  unit.last = unit.failed ? { ...made, hadFailed: true } : made;
  if (counts(made) && !made.success) unit.failed = true;
}

function replaceOrder(secrets: UnitSecrets, order: Order | undefined): void {
  setOrDelete(secrets, "order", order);
  delete secrets.followed;
  delete secrets.claimed;
}

/** A change of orders that the enemy does not see, which must leave all that is public as it was. */
function noteUnseen(secrets: UnitSecrets, unit: PublicUnit): void {
  if (unit.last?.kind === "order") secrets.superseded = true;
}

function allowMove(state: OrdersState, unit: PublicUnit, made: Attempt, from: Position[]): void {
  const action = byId(actionsOpenTo(before(state).options.chart, unit.tactics), made.action);
  if (action) unit.march = { allowance: made.success ? action.move : "none", from };
}

/** What the unit's latest attempt, as it now stands, means for a fight. */
function takeBearing(state: OrdersState, unit: PublicUnit): void {
  const { fights, chart } = before(state).options;
  const { last } = unit;
  if (!fights || !last) return;
  if (last.kind === "face") setOrDelete(unit, "unready", !last.success);
  const action = byId(actionsOpenTo(chart, unit.tactics), last.action);
  if (!action) return;
  last.bearing ??= bearingOf(unit);
  setBearing(unit, last.bearing);
  if (last.success) complete(unit, action);
}

function about({ id, name }: PublicUnit): { unit: string; name: string } {
  return { unit: id, name };
}

/** The unit with the orders that the step speaks of. */
function actingUnit(state: OrdersState, unit: PublicUnit, { action, ordered }: StepTo<"act">): Unit {
  const whole = wholeUnit(state, unit);
  if (ordered === undefined) return whole;
  return { ...whole, order: { text: "", actions: ordered ? [action] : [] } };
}

export function applyAct(state: OrdersState, step: StepTo<"act">): StoredEvent[] {
  const unit = testedUnit(state, step);
  const terms = allowed(actionTerms(before(state), actingUnit(before(state), unit, step), step.action));
  const made = test(state, unit, terms, step);
  noteLast(state, unit, made);
  if (counts(made)) {
    if (!made.cost) unit.freeUsed = true;
    if (made.success) unit.done++;
    stepTracker(state, step.base);
  }
  const { from = [] } = step;
  allowMove(state, unit, made, from);
  takeBearing(state, unit);
  return [{ type: "attempt", ...about(unit), ...made, from }];
}

export function applyFace(state: OrdersState, step: StepTo<"face">): StoredEvent[] {
  const unit = testedUnit(state, step);
  const made = test(state, unit, facingTerms(before(state)), step);
  noteLast(state, unit, made);
  takeBearing(state, unit);
  if (state.options.fights && unit.contact?.by) unit.flankedBy = [...(unit.flankedBy ?? []), unit.contact.by];
  setOrDelete(unit, "faced", step.faced);
  return [{ type: "attempt", ...about(unit), ...made, from: step.from }];
}

export function applyOrder(state: OrdersState, step: StepTo<"order">): StoredEvent[] {
  const unit = testedUnit(state, step);
  const order = orderOf(step);
  const whole = wholeUnit(before(state), unit);
  const made = test(state, unit, allowed(orderTerms(before(state), whole, order, step.decree)), step);
  const secrets = editableSecrets(state, unit);
  if (made.cost) {
    noteLast(state, unit, made);
    setOrDelete(secrets, "otherOrder", made.success ? whole.order : order);
  } else noteUnseen(secrets, unit);
  if (made.success) replaceOrder(secrets, order);
  delete secrets.afresh;
  return [storedEvent(unit.side, { type: "attempt", ...about(unit), ...made, order })];
}

export function applyDispatch(state: OrdersState, step: StepTo<"dispatch">): StoredEvent[] {
  const unit = testedUnit(state, step);
  const terms = allowed(dispatchTerms(before(state), wholeUnit(before(state), unit), step.chance));
  const made = test(state, unit, terms, { ...step, do: "order" });
  noteLast(state, unit, made);
  return [{ type: "attempt", ...about(unit), ...made }];
}

/** A unit that is out of the battle has the right too, since the GM may bring it back. */
export function applyAfresh(state: OrdersState, { side, units }: StepTo<"afresh">): StoredEvent[] {
  setOrDelete(state.secret, side, undefined);
  for (const unit of before(state).units.filter(({ id }) => units.includes(id))) {
    const secrets: UnitSecrets = { afresh: true };
    const ofSide = (state.secret[unit.side] ??= {});
    ofSide[unit.id] = secrets;
    noteUnseen(secrets, unit);
  }
  return [{ type: "afresh", side }];
}

/** The GM turns the unit's latest success into a failure, or its failure into a success. The pip stays spent. */
export function applyReverse(state: OrdersState, step: StepTo<"reverse">): StoredEvent[] {
  const unit = editableUnit(state, step.unit);
  const { last } = unit;
  const { otherOrder, superseded } = secretsOf(before(state), unit);
  const order = standingOrder(before(state), unit);
  require(last && !superseded, "DOMINOES.orders.refusal.noAttempt");
  const secrets = editableSecrets(state, unit);
  last.success = !last.success;
  advanceSerial(secrets);
  if (counts(last)) setOrDelete(unit, "failed", last.success ? last.hadFailed : true);
  if (last.kind === "order") {
    replaceOrder(secrets, otherOrder);
    setOrDelete(secrets, "otherOrder", order);
  } else if (counts(last)) unit.done += last.success ? 1 : -1;
  takeBearing(state, unit);
  const { hadFailed, bearing, ...reversed } = last;
  allowMove(state, unit, reversed, step.from ?? []);
  return [{ type: "reversed", ...about(unit), ...reversed }];
}

function conditionEvent(unit: PublicUnit, stage: Extract<OrdersEvent, { type: "condition" }>["stage"]): StoredEvent {
  return storedEvent(unit.side, { type: "condition", unit: unit.id, stage });
}

export function applyClaim(state: OrdersState, step: StepTo<"claim">): StoredEvent[] {
  const unit = unitInPlay(state, step.unit);
  require(standingOrder(before(state), unit)?.followUp, "DOMINOES.orders.refusal.noFollowUp");
  setOrDelete(editableSecrets(state, unit), "claimed", step.claimed);
  return [conditionEvent(unit, step.claimed ? "claimed" : "denied")];
}

function followUp(state: OrdersState, unit: PublicUnit): void {
  require(standingOrder(before(state), unit)?.followUp, "DOMINOES.orders.refusal.noFollowUp");
  const secrets = editableSecrets(state, unit);
  secrets.followed = true;
  delete secrets.claimed;
  noteUnseen(secrets, unit);
}

/** Nobody asked for this, so it leaves serials alone, and makes stale no command that is on its way. */
export function applyNoticed(state: OrdersState, { side, units }: Omit<StepTo<"noticed">, "do">): StoredEvent[] {
  for (const id of units) followUp(state, unitInPlay(state, id));
  return [{ type: "secret", secret: { [side]: { type: "noticed", units } } }];
}

export function applyCondition(state: OrdersState, step: StepTo<"condition">): StoredEvent[] {
  const unit = unitInPlay(state, step.unit);
  if (step.noticed) return applyNoticed(state, { side: unit.side, units: [unit.id] });
  followUp(state, unit);
  advanceSerial(editableSecrets(state, unit));
  return [conditionEvent(unit, "met")];
}
