// What play and a record's replay both do to the armies. Each function changes the draft that it is given.
import { isRefusal, refuse, type Refusal } from "../game.ts";
import type { Order } from "./order.ts";
import { commandOf, type Armies, type Attempt, type Unit } from "./state.ts";
import { actionTerms, facingTerms, orderTerms, type Terms } from "./terms.ts";

export type Intent =
  { kind: "act"; action: string } | { kind: "order"; order: Order; decree?: boolean } | { kind: "face" };

export function termsOf(armies: Armies, unit: Unit, intent: Intent): Terms | Refusal {
  if (intent.kind === "act") return actionTerms(armies, unit, intent.action);
  return intent.kind === "order" ? orderTerms(armies, unit, intent.order, intent.decree) : facingTerms(armies);
}

/** Reactions and facing tests are neither limited nor counted. */
export function counts({ reason }: Terms): boolean {
  return reason !== "reaction" && reason !== "facing";
}

function replaceOrder(unit: Unit, order: Order | undefined): void {
  unit.order = order;
  delete unit.claimed;
}

/** Pays for an attempt and tests it. `d100` is called only if the chance is under 100. */
export function attempt(armies: Armies, unit: Unit, intent: Intent, d100: () => number | undefined): Attempt | Refusal {
  const terms = termsOf(armies, unit, intent);
  if (isRefusal(terms)) return terms;
  const made: Attempt = { kind: intent.kind, ...terms, success: true };
  if (intent.kind === "act") made.action = intent.action;
  if (terms.chance < 100) {
    made.roll = d100();
    if (made.roll === undefined) return refuse("DOMINOES.orders.refusal.needsRoll");
    made.success = made.roll <= terms.chance;
  }
  commandOf(armies, unit).pips -= terms.cost;
  unit.serial++;

  // A free change of orders is its side's own business, so it does not become the unit's latest attempt.
  if (intent.kind !== "order" || terms.cost) unit.last = { ...made, hadFailed: unit.failed };
  else if (unit.last?.kind === "order") delete unit.last;

  if (intent.kind === "order") {
    if (unit.last && terms.cost) unit.last.otherOrder = made.success ? unit.order : intent.order;
    if (made.success) replaceOrder(unit, intent.order);
  } else if (counts(terms)) {
    if (!terms.cost) unit.freeUsed = true;
    if (made.success) unit.done++;
  }
  if (counts(terms) && !made.success) unit.failed = true;
  return made;
}

/** The GM turns the unit's latest success into a failure, or its failure into a success. The pip stays spent. */
export function reverse(unit: Unit): Attempt | Refusal {
  const { last } = unit;
  if (!last) return refuse("DOMINOES.orders.refusal.noAttempt");
  last.success = !last.success;
  unit.serial++;
  if (counts(last)) unit.failed = last.success ? last.hadFailed : true;
  if (last.kind === "order") {
    const standing = unit.order;
    replaceOrder(unit, last.otherOrder);
    last.otherOrder = standing;
  } else if (counts(last)) unit.done += last.success ? 1 : -1;
  const { hadFailed, otherOrder, ...reversed } = last;
  return reversed;
}

export function meetCondition(unit: Unit): Refusal | undefined {
  if (!unit.order?.followUp) return refuse("DOMINOES.orders.refusal.noFollowUp");
  const { condition, ...followUp } = unit.order.followUp;
  replaceOrder(unit, followUp);
  if (unit.last?.kind === "order") delete unit.last;
  unit.serial++;
  return undefined;
}

/** Makes the unit as it was when its bound began. */
export function refresh(unit: Unit): void {
  unit.done = 0;
  delete unit.freeUsed;
  delete unit.failed;
  delete unit.last;
}

/** Starts the bound of the commands in `pips`, and ends any other. */
export function startBound(armies: Armies, pips: Map<string, number>): void {
  const ending = new Set(armies.commands.filter(({ active }) => active).map(({ id }) => id));
  for (const command of armies.commands) {
    command.active = pips.has(command.id) || undefined;
    command.pips = pips.get(command.id) ?? command.pips;
    delete command.awaited;
  }
  for (const unit of armies.units) {
    delete unit.march;
    delete unit.last;
    if (unit.shelled === "fading" && ending.has(unit.command)) delete unit.shelled;
    if (!pips.has(unit.command)) continue;
    refresh(unit);
    if (unit.shelled) unit.shelled = "fading";
  }
}
