import { claimsToJudge, combatantsIn, type Battle } from "../documents/battle.ts";
import { allowanceOf } from "../documents/march.ts";
import {
  actionName,
  attemptLine,
  commandName,
  headline,
  inches,
  orderContext,
  sideName,
  unitName,
} from "../words.ts";
import { isRefusal } from "../../../rules/game.ts";
import { mostPips } from "../../../rules/orders/bounds.ts";
import { actionsOpenTo } from "../../../rules/orders/chart.ts";
import { combatRadius } from "../../../rules/orders/engagement.ts";
import { byId, type Unit } from "../../../rules/orders/state.ts";
import { actionTerms } from "../../../rules/orders/terms.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";

/** How a unit stands in the bound of its side. */
export function progressOf(view: OrdersView, unit: Unit): "acted" | "failed" | undefined {
  if (unit.side !== view.side || view.over) return undefined;
  if (unit.done) return "acted";
  return unit.failed || unit.freeUsed ? "failed" : undefined;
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
    move: inches(unit.move),
    radius: inches(combatRadius(unit) ?? 0),
    cause: unitName(view, unit.grounds.by),
    movable: own && combatantsIn(battle, unit).every(({ token }) => token?.isOwner),
    allowed: inches(allowanceOf(unit)),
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
        name: commandName(view, command.id),
        mostPips: mostPips(command),
        units: view.units
          .filter((unit) => unit.command === command.id)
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
  const { view, undoTarget } = battle;
  return {
    ...armiesContext(battle),
    gm: game.user.isGM,
    next: sideName(view, view.next),
    yourBound: !view.over && view.own.length === 1 && view.own[0] === view.side,
    claims: claimsToJudge(battle).map((claim) => ({ ...claim, name: unitName(view, claim.unit) })),
    undo: { label: battle.undoLabel, entry: battle.canUndo && !isRefusal(undoTarget) && undoTarget.seq },
    unit: unit && unitContext(battle, unit),
  };
}
