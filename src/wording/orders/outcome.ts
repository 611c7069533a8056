import type { OrdersEvent } from "../../rules/orders/events.ts";
import type { OrdersView } from "../../rules/orders/view.ts";
import type { StoredName } from "../names.ts";
import type { Outcome } from "../outcome.ts";
import { sideName } from "./words.ts";

/** By unit, the actions that it carried out, as the GM's reversals left them. */
function actionsDone(events: OrdersEvent[]): Map<string, number> {
  const done = new Map<string, number>();
  for (const event of events) {
    if ((event.type !== "attempt" && event.type !== "reversed") || event.kind !== "act") continue;
    const failure = event.type === "reversed" ? -1 : 0;
    done.set(event.unit, (done.get(event.unit) ?? 0) + (event.success ? 1 : failure));
  }
  return done;
}

/**
 * Only the units in `view` count. The rules do not say who destroyed a unit, so a side scores every loss of the
 * others, and the best unit is the one that carried out the most actions.
 */
export function outcomeOf(view: OrdersView, events: OrdersEvent[], named: (unit: string) => StoredName): Outcome {
  const fallen = view.units.filter(({ lost }) => lost);
  const sides = view.sides.map(({ id, name, color }) => {
    const lost = fallen.filter(({ side }) => side === id).length;
    const fielded = view.units.filter(({ side }) => side === id).length;
    return { name, color, lost, fielded, score: fallen.length - lost };
  });
  const done = actionsDone(events);
  const units = view.units.map((unit) => ({ ...unit, actions: done.get(unit.id) ?? 0 }));
  const [best] = units.sort((one, other) => other.actions - one.actions);
  if (!best?.actions) return { of: "units", sides };
  const { id, side, actions } = best;
  return { of: "units", sides, best: { who: named(id), side: sideName(view, side), deeds: { actions } } };
}
