import { isRefusal, refuse, type Context, type Refusal, type UndoKind } from "../game.ts";
import { MOVE } from "./chart.ts";
import type { CommandTo } from "./commands.ts";
import type { Draft } from "./events.ts";
import { byId, type OrdersState } from "./state.ts";
import { survey } from "./survey.ts";
import { hasFreeMove } from "./terms.ts";
import { commandUnit, unitFor } from "./unit-commands.ts";
import type { OrdersWorld } from "./world.ts";

type March = CommandTo<"march">;

/** The map as it was before the drag. A Move that ends near an enemy was still free. */
function beforeMarch(state: OrdersState, units: March["units"], world: OrdersWorld): OrdersWorld {
  const bases = new Map(world.bases);
  for (const { unit, from = [] } of units) {
    for (const id of byId(state.units, unit)?.bases ?? []) {
      const base = bases.get(id);
      if (base) bases.set(id, { ...base, ...byId(from, id) });
    }
  }
  return { ...world, bases };
}

/** Each unit is judged alone, so one that has no free Move holds back no other. */
export function march(draft: Draft, { bound, units }: March, context: Context<OrdersWorld>): UndoKind | Refusal {
  const world = beforeMarch(draft.state, units, context.world);
  // Looking back is no news, so these surveys keep only the steps that a replay needs.
  const unannounced = { ...draft, events: [] };
  survey(unannounced, world);
  const outcomes = units.map(({ unit: id, serial }) => {
    const unit = unitFor(draft.state, id, context.by);
    if (isRefusal(unit)) return unit;
    if (!hasFreeMove(draft.state, unit)) return refuse("DOMINOES.orders.refusal.noFreeMove", { names: unit.name });
    return commandUnit(draft, { do: "act", unit: id, serial, bound, action: MOVE, cost: 0 }, { ...context, world });
  });
  survey(unannounced, context.world);
  if (outcomes.includes("open")) return "open";
  return outcomes[0] ?? refuse("DOMINOES.orders.refusal.noChange");
}
