import * as v from "valibot";
import { isRefusal } from "../../../rules/game.ts";
import { orderSchema, type Order } from "../../../rules/orders/order.ts";
import { byId } from "../../../rules/orders/state.ts";
import { orderOf, stepSchema } from "../../../rules/orders/steps.ts";
import { givenName, orderInBattle, withTargets, type Target } from "../../../rules/orders/written.ts";
import { pixelsPerUnit } from "../../../foundry/encounter/map.ts";
import { combatantsOf, type SetupDraft } from "../../../foundry/encounter/setup-draft.ts";
import { turnOf, type Battle } from "./battle.ts";

/** A set-up's orders by token uuid. A target is a unit's name, or a point in the scene's pixels. */
export function draftedOrders({ written = {} }: SetupDraft): [uuid: string, order: Order][] {
  return Object.entries(written).flatMap(([uuid, order]) => (v.is(orderSchema, order) ? [[uuid, order] as const] : []));
}

/** Gives a battle that has just started the orders of its set-up. */
export async function giveDraftedOrders(
  battle: Battle,
  combat: Combat.Implementation,
  draft: SetupDraft,
): Promise<void> {
  const combatants = combatantsOf(combat);
  for (const [uuid, drafted] of draftedOrders(draft)) {
    const { units } = battle.umpireView;
    const base = combatants.get(uuid);
    const unit = units.find(({ bases }) => bases.includes(base?.id ?? ""));
    const scene = base?.token?.parent;
    if (!unit || !scene || unit.order) continue;
    const order = orderInBattle(drafted, unit, units, pixelsPerUnit(scene));
    await battle.send({ do: "order", ...turnOf(unit), order, cost: 0, decree: true, drafted: true });
  }
}

/** The orders that were written before the first bound, as a set-up holds them, by the id of each unit's first base. */
export function openingOrders(battle: Battle, scene: Scene.Implementation): Map<string, Order> {
  const record = battle.record();
  const { units } = battle.umpireView;
  const scale = pixelsPerUnit(scene);
  const drafted = (target: Target): Target | undefined => {
    if (typeof target === "object") return { x: Math.round(target.x * scale), y: Math.round(target.y * scale) };
    const unit = byId(units, target);
    return unit && givenName(unit);
  };
  const orders = new Map<string, Order>();
  for (const recorded of isRefusal(record) ? [] : record.steps) {
    const { success, output: step } = v.safeParse(stepSchema, recorded);
    if (!success) continue;
    if (step.do === "bound") break;
    if (step.do !== "order") continue;
    const base = byId(units, step.unit)?.bases[0];
    if (base) orders.set(base, withTargets(orderOf(step), drafted));
  }
  return orders;
}
