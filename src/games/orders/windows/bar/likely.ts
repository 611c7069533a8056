import { isRefusal } from "../../../../rules/game.ts";
import { MOVE, REACTION } from "../../../../rules/orders/chart.ts";
import type { Unit } from "../../../../rules/orders/state.ts";
import { actionTerms, type Terms } from "../../../../rules/orders/terms.ts";
import type { OrdersView } from "../../../../rules/orders/view.ts";

const MOST_LIKELY = 3;

export interface LikelyAction extends Terms {
  id: string;
}

function usualActions({ artillery, range, engaged }: Unit): string[] {
  if (artillery) return ["shoot", MOVE, "turn-about"];
  if (range) return engaged ? ["shoot", MOVE, "shoot-and-retreat"] : [MOVE, "shoot", "move-and-shoot"];
  return engaged ? ["charge", MOVE, "fall-back-and-reform"] : [MOVE, "charge", "wheel"];
}

/** The few actions that a unit can take now and most likely will: those of its order, then the usual for its kind. */
export function likelyActions(view: OrdersView, unit: Unit): LikelyAction[] {
  const wanted = unit.side === view.side ? [...(unit.order?.actions ?? []), ...usualActions(unit)] : [REACTION];
  const open = [...new Set(wanted)].flatMap((id) => {
    const terms = actionTerms(view, unit, id);
    return isRefusal(terms) ? [] : { id, ...terms };
  });
  return open.slice(0, MOST_LIKELY);
}
