import { isRefusal, refuse, type Refusal } from "../../game.ts";
import type { CommandTo } from "../commands.ts";
import { byId, formationOf, type OrdersState, type Unit } from "../state.ts";
import { actionTerms, type Terms } from "../terms.ts";
import type { OrdersView } from "../view.ts";
import type { Maneuver } from "./types.ts";

/** The pips that a maneuver costs in all, and what it asks of each unit in turn. */
export interface ManeuverTerms {
  cost: number;
  each: Terms[];
}

/** A group is no cheaper than its units. Each command must have the pips for all of its own. */
export function maneuverTerms(
  battle: Pick<OrdersState, "options" | "commands">,
  units: readonly Unit[],
  action: string,
): ManeuverTerms | Refusal {
  const each: Terms[] = [];
  const owed = new Map<string, number>();
  for (const unit of units) {
    const terms = actionTerms(battle, unit, action);
    if (isRefusal(terms)) return terms;
    const pips = (owed.get(unit.command) ?? 0) + terms.cost;
    if (pips > formationOf(battle, unit).pips) return refuse("DOMINOES.orders.maneuverRefusal.tooFewPips");
    owed.set(unit.command, pips);
    each.push(terms);
  }
  return { cost: each.reduce((sum, { cost }) => sum + cost, 0), each };
}

/** The command that makes a maneuver at its present cost. */
export function maneuverCommand(view: OrdersView, maneuver: Maneuver): CommandTo<"maneuver"> | Refusal {
  const unknown = maneuver.units.find((id) => !byId(view.units, id));
  if (unknown !== undefined) return refuse("DOMINOES.orders.refusal.unknownUnit", { unit: unknown });
  const units = [...new Set(maneuver.units)].flatMap((id) => byId(view.units, id) ?? []);
  const terms = maneuverTerms(view, units, maneuver.action);
  if (isRefusal(terms)) return terms;
  const { action, goal, angle, target } = maneuver;
  const turns = units.map(({ id, serial }) => ({ unit: id, serial }));
  const wish = { goal: goal && { x: goal.x, y: goal.y }, angle, target };
  return { do: "maneuver", bound: view.bound, units: turns, action, cost: terms.cost, ...wish };
}
