import { refuse, type Refusal } from "../game.ts";
import type { Order } from "./order.ts";
import { byId, type PublicUnit } from "./state.ts";

/** The target of an order that is to go to a place, until that place is picked. */
export const UNPICKED_PLACE = "?place";

/** A unit can be sent only after what its own side can see, whoever writes the order. */
export function mayTarget(unit: PublicUnit, target: PublicUnit | undefined): boolean {
  return !!target && !target.lost && (!target.hidden || target.side === unit.side);
}

export function faultInCondition({ target, followUp }: Order): Refusal | undefined {
  if (!followUp) return undefined;
  const { trigger, condition } = followUp;
  if (!trigger && !condition.trim()) return refuse("DOMINOES.orders.refusal.noCondition");
  if (trigger?.when === "recoils" && typeof target !== "string") return refuse("DOMINOES.orders.refusal.needsUnit");
  if (trigger?.when === "reached" && typeof target !== "object") return refuse("DOMINOES.orders.refusal.needsPlace");
  return undefined;
}

/** What is wrong with an order's targets or its condition. `orderTerms` judges its actions. */
export function faultInOrder(units: PublicUnit[], unit: PublicUnit, order: Order): Refusal | undefined {
  for (const each of [order.target, order.followUp?.target]) {
    if (each === UNPICKED_PLACE) return refuse("DOMINOES.orders.refusal.noPlace");
    if (typeof each !== "string" || mayTarget(unit, byId(units, each))) continue;
    return refuse("DOMINOES.orders.refusal.noTarget");
  }
  return faultInCondition(order);
}

/** Whether an order or its follow-up covers more actions than the battle allows. */
export function faultInLength({ actions, followUp }: Order, most = Infinity): Refusal | undefined {
  if (actions.length > most) return refuse("DOMINOES.orders.refusal.longOrder", { most });
  if (followUp && followUp.actions.length > most) return refuse("DOMINOES.orders.refusal.longFollowUp", { most });
  return undefined;
}
