import { refuse, type Refusal } from "../game.ts";
import type { Order } from "./order.ts";
import { byId, type PublicUnit } from "./state.ts";

/** The target of an order that is to go to a place, until that place is picked. */
export const UNPICKED_PLACE = "?place";

/** A unit can be sent only after what its own side can see, whoever writes the order. */
export function mayTarget(unit: PublicUnit, target: PublicUnit | undefined): boolean {
  return !!target && !target.lost && (!target.hidden || target.side === unit.side);
}

/** What is wrong with an order's targets or its condition. `orderTerms` judges its actions. */
export function faultInOrder(units: PublicUnit[], unit: PublicUnit, { target, followUp }: Order): Refusal | undefined {
  for (const each of [target, followUp?.target]) {
    if (each === UNPICKED_PLACE) return refuse("DOMINOES.orders.refusal.noPlace");
    if (typeof each !== "string" || mayTarget(unit, byId(units, each))) continue;
    return refuse("DOMINOES.orders.refusal.noTarget");
  }
  return followUp && !followUp.condition.trim() ? refuse("DOMINOES.orders.refusal.noCondition") : undefined;
}
