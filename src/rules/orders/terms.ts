import { isRefusal, refuse, type Refusal } from "../game.ts";
import { MOVE, REACTION, actionsOpenTo, tableChance } from "./chart.ts";
import { faultInLength } from "./order-check.ts";
import type { Order } from "./order.ts";
import { byId, formationOf, type Attempt, type OrdersState, type Unit } from "./state.ts";

/** What an attempt would cost and how likely it is, with the reason. */
export type Terms = Pick<Attempt, "cost" | "chance" | "reason">;

/** A state or a view. */
type Situation = Pick<OrdersState, "options" | "commands">;

function paid(battle: Situation, unit: Unit, chance: number, reason: Terms["reason"]): Terms | Refusal {
  const formation = formationOf(battle, unit);
  if (reason !== "reaction") {
    if (!formation.active) return refuse("DOMINOES.orders.refusal.notItsBound");
    if (unit.failed) return refuse("DOMINOES.orders.refusal.failed");
  }
  return formation.pips > 0 ? { cost: 1, chance, reason } : refuse("DOMINOES.orders.refusal.noPips");
}

function freeReason(unit: Unit, action: string): Terms["reason"] | undefined {
  if (unit.freeUsed || unit.done > 0) return undefined;
  if (!unit.engaged) return "free";
  if (unit.class === "superior") return "superior";
  return unit.order?.actions.includes(action) ? "ordered" : undefined;
}

export function actionTerms(battle: Situation, unit: Unit, id: string): Terms | Refusal {
  const { chart } = battle.options;
  const action = byId(actionsOpenTo(chart, unit.tactics), id);
  if (!action) return refuse("DOMINOES.orders.refusal.unknownAction", { action: id });
  const chance = tableChance(chart, unit.class, action.column);
  if (id === REACTION) return paid(battle, unit, chance, "reaction");
  if (!formationOf(battle, unit).active) return refuse("DOMINOES.orders.refusal.notItsBound");
  if (unit.engaged && unit.done >= (unit.class === "superior" ? 2 : 1)) return refuse("DOMINOES.orders.refusal.spent");

  const reason = freeReason(unit, id);
  if (!reason) return paid(battle, unit, chance, unit.freeUsed || unit.done > 0 ? "extra" : "engaged");
  const tested = action.column === "tactic" || (unit.class === "irregular" && action.column === "regular");
  return { cost: 0, chance: tested ? chance : 100, reason };
}

/** Troops move freely until they are engaged, so such a unit needs no click before it is dragged. */
export function hasFreeMove(battle: Situation, unit: Unit): boolean {
  const terms = actionTerms(battle, unit, MOVE);
  return !isRefusal(terms) && terms.reason === "free" && terms.chance === 100;
}

/** For an engaged unit's change of orders. */
export function dispatchTerms(battle: Situation, unit: Unit, chance: number): Terms | Refusal {
  return paid(battle, unit, chance, "engaged");
}

/** With `decree`, the GM waives the pip and the test. */
export function orderTerms(battle: Situation, unit: Unit, order: Order, decree = false): Terms | Refusal {
  const { chart } = battle.options;
  if (!order.actions.length) return refuse("DOMINOES.orders.refusal.emptyOrder");
  if (order.followUp?.actions.length === 0) return refuse("DOMINOES.orders.refusal.emptyFollowUp");
  const tooLong = faultInLength(order, battle.options.orderLimit);
  if (tooLong) return tooLong;
  const open = actionsOpenTo(chart, unit.tactics);
  let chance = 100;
  for (const id of [...order.actions, ...(order.followUp?.actions ?? [])]) {
    const action = byId(open, id);
    if (!action) return refuse("DOMINOES.orders.refusal.unknownAction", { action: id });
    chance = Math.min(chance, tableChance(chart, unit.class, action.column));
  }
  if (!unit.engaged) return { cost: 0, chance: 100, reason: "free" };
  if (unit.class === "superior") return { cost: 0, chance: 100, reason: "superior" };
  if (unit.afresh) return { cost: 0, chance: 100, reason: "afresh" };
  return decree ? { cost: 0, chance: 100, reason: "decree" } : dispatchTerms(battle, unit, chance);
}

export function facingTerms(battle: Situation): Terms {
  return { cost: 0, chance: battle.options.chart.facing, reason: "facing" };
}

/** Reactions and facing tests are neither limited nor counted. */
export function counts({ reason }: Terms): boolean {
  return reason !== "reaction" && reason !== "facing";
}

/** Stops the command or step in hand if the attempt is not allowed. */
export function allowed(terms: Terms | Refusal): Terms {
  if (isRefusal(terms)) throw terms;
  return terms;
}
