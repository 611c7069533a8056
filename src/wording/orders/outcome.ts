import type { OrdersEvent } from "../../rules/orders/events.ts";
import { byId } from "../../rules/orders/state.ts";
import type { OrdersView } from "../../rules/orders/view.ts";
import type { StoredName } from "../names.ts";
import type { Outcome } from "../outcome.ts";
import { bestFirst, deedsIn } from "./fight/deeds.ts";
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

type Naming = (unit: string) => StoredName;

/** A side scores every base that the others have lost, and the best unit is the one whose blows did the most. */
function foughtOutcome(view: OrdersView, events: OrdersEvent[], named: Naming): Outcome {
  const fallen = view.armies.reduce((sum, { lost }) => sum + lost, 0);
  const sides = view.sides.map(({ id, name, color }) => {
    const { lost = 0, bases = 0 } = view.armies.find(({ side }) => side === id) ?? {};
    return { name, color, lost, fielded: bases, score: fallen - lost };
  });
  const ranked = [...deedsIn(events)].sort(([, one], [, other]) => bestFirst(one, other));
  const [best] = ranked.flatMap(([id, deeds]) => {
    const unit = byId(view.units, id);
    return unit ? { who: named(id), side: sideName(view, unit.side), deeds: { ...deeds } } : [];
  });
  return { of: "bases", sides, best };
}

/** The names of the sides whose armies have broken. */
export function brokenSides(view: OrdersView): string[] {
  return view.armies.filter(({ broken }) => broken).map(({ side }) => sideName(view, side));
}

/**
 * Only the units in `view` count. Without fights, the rules do not say who destroyed a unit, so a side scores
 * every loss of the others, and the best unit is the one that carried out the most actions.
 */
export function outcomeOf(view: OrdersView, events: OrdersEvent[], named: Naming): Outcome {
  if (view.options.fights) return foughtOutcome(view, events, named);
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
