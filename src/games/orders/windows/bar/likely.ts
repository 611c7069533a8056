import { MOVE, REACTION } from "../../../../rules/orders/chart.ts";
import type { Unit } from "../../../../rules/orders/state.ts";
import type { OrdersView } from "../../../../rules/orders/view.ts";

function usualFor({ artillery, range, engaged }: Unit): string[] {
  if (artillery) return ["shoot", MOVE, "turn-about"];
  if (range) return engaged ? ["shoot", MOVE, "shoot-and-retreat"] : [MOVE, "shoot", "move-and-shoot"];
  return engaged ? ["charge", MOVE, "fall-back-and-reform"] : [MOVE, "charge", "wheel"];
}

/** What a unit most likely wants, with no map to judge by: the actions of its order, then the usual for its kind. */
export function usualActions(view: OrdersView, unit: Unit): string[] {
  return unit.side === view.side ? [...(unit.order?.actions ?? []), ...usualFor(unit)] : [REACTION];
}
