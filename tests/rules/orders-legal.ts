import { isRefusal } from "../../src/rules/game.ts";
import { mostPips } from "../../src/rules/orders/bounds.ts";
import { actionsOpenTo } from "../../src/rules/orders/chart.ts";
import type { OrdersCommand } from "../../src/rules/orders/commands.ts";
import type { Ruling } from "../../src/rules/orders/events.ts";
import type { Formation, Unit } from "../../src/rules/orders/state.ts";
import { actionTerms, orderTerms } from "../../src/rules/orders/terms.ts";
import type { OrdersView } from "../../src/rules/orders/view.ts";

function* pipsCommands({ bound, gm }: OrdersView, formation: Formation): Generator<OrdersCommand> {
  if (!formation.awaited && !gm) return;
  const was = formation.pips;
  for (let pips = 0; pips <= mostPips(formation); pips++) {
    if (formation.awaited || pips !== was) yield { do: "pips", bound, command: formation.id, was, pips };
  }
}

function* generalsCommands(view: OrdersView, unit: Unit): Generator<OrdersCommand> {
  const turn = { unit: unit.id, serial: unit.serial };
  for (const { id: action } of actionsOpenTo(view.options.chart, unit.tactics)) {
    const acting = actionTerms(view, unit, action);
    if (!isRefusal(acting)) yield { do: "act", ...turn, bound: view.bound, action, cost: acting.cost };
    const order = { text: "", actions: [action] };
    const ordering = orderTerms(view, unit, order);
    if (!isRefusal(ordering)) yield { do: "order", ...turn, order, cost: ordering.cost };
  }
  if (unit.contact) yield { do: "face", ...turn };
  if (unit.order?.followUp && !unit.order.followUp.trigger && !unit.claimed) yield { do: "claim", ...turn };
}

function* rulingsOn(unit: Unit): Generator<Ruling> {
  if (unit.shelled !== "fresh") yield "shelled";
  if (unit.shelled) yield "unshelled";
  yield unit.cover ? "uncovered" : "cover";
  if (unit.override !== true) yield "engaged";
  if (unit.override !== false) yield "free";
  if (unit.override !== undefined) yield "measured";
  if (unit.done || unit.freeUsed || unit.failed || unit.last) yield "refreshed";
}

function* umpiresCommands(unit: Unit): Generator<OrdersCommand> {
  const turn = { unit: unit.id, serial: unit.serial };
  if (unit.last) yield { do: "reverse", ...turn };
  if (unit.order?.followUp) yield { do: "condition", ...turn, met: true };
  if (unit.claimed) yield { do: "condition", ...turn, met: false };
  for (const ruling of rulingsOn(unit)) yield { do: "rule", unit: unit.id, ruling };
}

/**
 * What the viewer may send for their own sides. Orders of one action stand for all that could be written. A drag and a
 * change of the armies are not listed.
 */
export function legalCommands(view: OrdersView): OrdersCommand[] {
  if (view.over) return [];
  const isOwn = ({ side }: { side: string }): boolean => view.own.includes(side);
  const units = view.units.filter((unit) => isOwn(unit) && !unit.lost);
  const commands = [
    ...view.commands.filter(isOwn).flatMap((formation) => [...pipsCommands(view, formation)]),
    ...units.flatMap((unit) => [...generalsCommands(view, unit)]),
  ];
  if (view.mayEndBound && view.next) commands.push({ do: "bound", bound: view.bound });
  if (!view.gm) return commands;
  const endings = view.sides.map(({ id }): OrdersCommand => ({ do: "end", winner: id }));
  return [...commands, ...units.flatMap((unit) => [...umpiresCommands(unit)]), ...endings, { do: "end" }];
}
