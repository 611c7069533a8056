import { isRefusal } from "../../game.ts";
import type { OrdersCommand } from "../commands.ts";
import { presetActions, type OrderPreset } from "../presets.ts";
import type { Unit } from "../state.ts";
import { orderTerms } from "../terms.ts";
import type { Situation } from "./situation.ts";

/** Troops that do their work from a distance. Those that hit hard as well would sooner close. */
export function isShooter({ range, artillery, attack = 0 }: Unit): boolean {
  return range > 0 && (artillery || attack <= 0);
}

function presetFor(unit: Unit): OrderPreset {
  if (!isShooter(unit)) return "attack";
  return unit.move > unit.range / 2 ? "skirmish" : "hold";
}

/** An order that somebody wrote stands, unless it leaves out what the unit is there for. */
function needsOrder({ skill }: Situation, unit: Unit, actions: string[]): boolean {
  const { order } = unit;
  if (!order) return true;
  const trade = isShooter(unit) ? "shoot" : "charge";
  const covered = [...order.actions, ...(order.followUp?.trigger ? order.followUp.actions : [])];
  return skill.odds && actions.includes(trade) && !covered.includes(trade);
}

/** An order for the next unit that wants one and can take it for nothing. */
export function nextOrder(situation: Situation): OrdersCommand | undefined {
  const { view, friends } = situation;
  for (const { unit } of friends) {
    if ((unit.engaged && !unit.afresh) || unit.class === "superior") continue;
    const order = { text: "", actions: presetActions(presetFor(unit), unit, view.options) };
    if (!needsOrder(situation, unit, order.actions) || isRefusal(orderTerms(view, unit, order))) continue;
    return { do: "order", unit: unit.id, serial: unit.serial, order, cost: 0 };
  }
  return undefined;
}
