import { orRefusal, require } from "../decision.ts";
import { refuse, type Context, type UndoKind } from "../game.ts";
import { MOVE } from "./chart.ts";
import type { CommandTo } from "./commands.ts";
import type { MapFacts } from "./map-facts.ts";
import { byId, type OrdersState } from "./state.ts";
import type { OrdersDraft } from "./steps.ts";
import { surveyUnits } from "./survey.ts";
import { hasFreeMove } from "./terms.ts";
import { commandUnit, unitFor } from "./unit-commands.ts";

type March = CommandTo<"march">;

/** The map as it was before the drag. A Move that ends near an enemy was still free. */
function beforeMarch(state: OrdersState, units: March["units"], facts: MapFacts): MapFacts {
  const bases = new Map(facts.bases);
  for (const { unit, from = [] } of units) {
    for (const id of byId(state.units, unit)?.bases ?? []) {
      const base = bases.get(id);
      if (base) bases.set(id, { ...base, ...byId(from, id) });
    }
  }
  return { ...facts, bases };
}

/** Looking back is no news, so only the steps are kept. */
function surveyUnannounced(draft: OrdersDraft, facts: MapFacts): void {
  const told = draft.events.length;
  surveyUnits(draft, facts);
  draft.events.splice(told);
}

/** Each unit is judged alone, so one that has no free Move holds back no other. */
export function march(draft: OrdersDraft, { bound, units }: March, context: Context<MapFacts>): UndoKind {
  const world = beforeMarch(draft.state, units, context.world);
  const takeFreeMove = ({ unit: id, serial }: March["units"][number]): UndoKind => {
    const unit = unitFor(draft.state, id, context.by);
    require(hasFreeMove(draft.state, unit), "DOMINOES.orders.refusal.noFreeMove", { names: unit.name });
    return commandUnit(draft, { do: "act", unit: id, serial, bound, action: MOVE, cost: 0 }, { ...context, world });
  };
  surveyUnannounced(draft, world);
  const outcomes = units.map((each) => orRefusal(() => takeFreeMove(each)));
  if (!outcomes.includes("open")) throw outcomes[0] ?? refuse("DOMINOES.orders.refusal.noChange");
  surveyUnannounced(draft, context.world);
  return "open";
}
