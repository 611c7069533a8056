import { combatantsIn, type Battle } from "../../foundry/orders/battle.ts";
import { allowanceOf } from "../../foundry/orders/march.ts";
import {
  actionName,
  attemptLine,
  commandName,
  headline,
  isSeen,
  orderContext,
  sideName,
  unitName,
} from "../../foundry/orders/words.ts";
import { isRefusal } from "../../rules/game.ts";
import { actionsOpenTo } from "../../rules/orders/chart.ts";
import { combatRadius } from "../../rules/orders/engagement.ts";
import { byId, type Unit } from "../../rules/orders/state.ts";
import { actionTerms } from "../../rules/orders/terms.ts";
import type { OrdersView } from "../../rules/orders/view.ts";

/** How a unit stands in the bound of its side. */
export function progressOf(view: OrdersView, unit: Unit): string | false {
  return unit.side === view.side && !view.over && (unit.done ? "acted" : !!(unit.failed || unit.freeUsed) && "failed");
}

/** Every action of a unit, gathered under its cost, chance and reason, or under what forbids it. Cheapest first. */
function choices(battle: Battle, unit: Unit): object[] {
  const { view } = battle;
  const { chart } = view.options;
  const groups = new Map<string, { cost: number; actions: object[] }>();
  for (const { id, move, column } of actionsOpenTo(chart, unit.tactics)) {
    const terms = actionTerms(view, unit, id);
    const heading = isRefusal(terms) ? { cost: 2, refusal: battle.explain(terms) } : { ...terms, column };
    const key = JSON.stringify(heading);
    const group = groups.get(key) ?? { ...heading, actions: [] };
    groups.set(key, group);
    group.actions.push({ id, move, name: actionName(chart, id) });
  }
  return [...groups.values()].sort((one, other) => one.cost - other.cost);
}

function unitContext(battle: Battle, unit: Unit): object {
  const { view } = battle;
  const own = view.own.includes(unit.side) && !view.over && !unit.lost;
  return {
    ...unit,
    own,
    color: byId(view.sides, unit.side)?.color,
    radius: combatRadius(unit),
    cause: unitName(view, unit.grounds.by),
    movable: own && combatantsIn(battle, unit).every(({ token }) => token?.isOwner),
    allowed: allowanceOf(unit),
    last: unit.last && { ...unit.last, ...attemptLine(view.options.chart, unit.last) },
    written: orderContext(view, unit.order),
    groups: own && choices(battle, unit),
  };
}

export function armiesContext(battle: Battle): object {
  const { view } = battle;
  const sides = view.sides.map((side) => ({
    ...side,
    own: view.own.includes(side.id),
    commands: view.commands
      .filter((command) => command.side === side.id)
      .map((command) => ({
        ...command,
        name: commandName(view, command),
        units: view.units
          .filter((unit) => unit.command === command.id && isSeen(view, unit))
          .map((unit) => ({
            ...unit,
            progress: progressOf(view, unit),
            enemy: unit.contact && unitName(view, unit.contact.by),
            tokens: combatantsIn(battle, unit).map(({ token }) => token?.uuid),
          })),
      }))
      .filter(({ units }) => units.length),
  }));
  return { view, sides, headline: headline(view), color: byId(view.sides, view.side)?.color };
}

export function panelContext(battle: Battle, unit: Unit | undefined): object {
  const { view } = battle;
  return {
    ...armiesContext(battle),
    gm: game.user.isGM,
    next: sideName(view, view.next),
    canUndo: battle.canUndo,
    unit: unit && isSeen(view, unit) && unitContext(battle, unit),
  };
}
