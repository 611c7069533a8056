import { t } from "../text.ts";
import type { Chart } from "../../rules/orders/chart.ts";
import type { OrdersEvent } from "../../rules/orders/events.ts";
import type { Order } from "../../rules/orders/order.ts";
import { byId, type Attempt, type Unit } from "../../rules/orders/state.ts";
import type { OrdersView } from "../../rules/orders/view.ts";
import { fightRulingText, resultText } from "./fight/phrases.ts";
import {
  actionLabel,
  afreshText,
  attemptLine,
  boundTitle,
  brokenText,
  formationLabel,
  endingTitle,
  musterLine,
  pipsLine,
  reversalLine,
  rulingLine,
  taskContext,
  unitLabel,
  type Line,
  type NamedAction,
  type NamedAttempt,
  type NamedTask,
  type TaskContext,
} from "./phrases.ts";

export type EventOf<Type extends OrdersEvent["type"]> = Extract<OrdersEvent, { type: Type }>;

/** A view holds only what its viewer may know, so whatever it lacks is unseen. */
export function knownUnitName({ units, former = [] }: OrdersView, id: string | undefined): string | undefined {
  return (byId(units, id) ?? byId(former, id))?.name;
}

export function knownFormationName({ commands, former = [] }: OrdersView, id: string): string | undefined {
  return (byId(commands, id) ?? byId(former, id))?.name;
}

export function isKnown(view: OrdersView, unit: string): boolean {
  return knownUnitName(view, unit) !== undefined;
}

export function unitName(view: OrdersView, id: string | undefined): string {
  return unitLabel(knownUnitName(view, id));
}

export function formationName(view: OrdersView, id: string): string {
  return formationLabel(knownFormationName(view, id));
}

/** Blank for a side that the GM has since removed. */
export function sideName({ sides }: OrdersView, id: string | undefined): string {
  return byId(sides, id)?.name ?? "";
}

export function winnerName(view: OrdersView, winner: string | undefined): string | undefined {
  return winner && sideName(view, winner);
}

function namedAction(chart: Chart, id: string): NamedAction {
  return { id, name: byId(chart.actions, id)?.name || undefined };
}

export function actionName(chart: Chart, id: string): string {
  return actionLabel(namedAction(chart, id));
}

export function namedAttempt({ options }: OrdersView, attempt: Attempt): NamedAttempt {
  const { kind, action, cost, chance, reason, roll, success } = attempt;
  return { kind, action: action ? namedAction(options.chart, action) : undefined, cost, chance, reason, roll, success };
}

function namedTarget(view: OrdersView, target: Order["target"]): NamedTask["target"] {
  if (target === undefined) return undefined;
  return typeof target === "object" ? "place" : { name: knownUnitName(view, target) };
}

/** An order, and then its follow-up. */
export function namedTasks(view: OrdersView, { followUp, ...first }: Order): NamedTask[] {
  return (followUp ? [first, followUp] : [first]).map(({ actions, target, ...texts }) => ({
    ...texts,
    actions: actions.map((id) => namedAction(view.options.chart, id)),
    target: namedTarget(view, target),
  }));
}

export function orderContext(view: OrdersView, order: Order | undefined): TaskContext[] {
  return order ? namedTasks(view, order).map(taskContext) : [];
}

/** "Round 2: Gauls", or how the game stands before its first bound and after its last. */
export function headline(view: OrdersView): string {
  if (view.over) return endingTitle(winnerName(view, view.winner));
  return view.side ? boundTitle(view.round, sideName(view, view.side)) : t("DOMINOES.orders.deploying");
}

export type Progress = "acted" | "failed";

/** How a unit stands in the bound of its side. */
export function progressOf(view: OrdersView, unit: Unit): Progress | undefined {
  if (unit.side !== view.side || view.over) return undefined;
  if (unit.done) return "acted";
  return unit.failed || unit.freeUsed ? "failed" : undefined;
}

type MapNews = "engaged" | "free" | "lost" | "joined" | "reinforced" | "removed";

/** What the map shows of a hidden unit is not told at all: even without its name, it would give away an ambush. */
function mapLine(view: OrdersView, unit: string, news: MapNews): Line | null {
  return isKnown(view, unit) ? { name: unitName(view, unit), text: t(`DOMINOES.orders.log.${news}`) } : null;
}

function boundLine(view: OrdersView, { round, side, overruled, draws }: EventOf<"bound">): Line {
  const sentences = draws.map(({ command, pips }) => pipsLine(knownFormationName(view, command), pips).text);
  if (overruled) sentences.unshift(t("DOMINOES.orders.log.outOfTurn"));
  return { text: boundTitle(round, sideName(view, side)), sum: sentences.join(" ") };
}

/** Every result that the viewer may know of, as sentences. */
function fightLine(view: OrdersView, { round, fighters }: EventOf<"fight">): Line {
  const sentences = fighters.flatMap(({ unit, fate }) => {
    if (!fate || !isKnown(view, unit)) return [];
    return t("DOMINOES.fight.fate", { name: unitName(view, unit), result: resultText(fate.result, fate.gone) });
  });
  return { text: t("DOMINOES.fight.title", { round }), sum: sentences.join(" ") };
}

export function lineOf(view: OrdersView, event: OrdersEvent): Line | null {
  switch (event.type) {
    case "attempt":
      return { name: unitName(view, event.unit), ...attemptLine(namedAttempt(view, event)) };
    case "reversed":
      return { name: unitName(view, event.unit), ...reversalLine(namedAttempt(view, event)) };
    case "ruling":
      return { name: unitName(view, event.unit), ...rulingLine(event.ruling) };
    case "condition":
      return { name: unitName(view, event.unit), text: t(`DOMINOES.orders.log.condition.${event.stage}`) };
    case "engaged":
      return mapLine(view, event.unit, event.engaged ? "engaged" : "free");
    case "lost":
    case "joined":
    case "reinforced":
    case "removed":
      return mapLine(view, event.unit, event.type);
    case "fight":
      return event.fighters.length ? fightLine(view, event) : null;
    case "result":
    case "modifier":
    case "disordered":
    case "reformed":
    case "baseLost":
    case "baseRestored":
      return { name: unitName(view, event.unit), text: fightRulingText(event) };
    case "broken":
      return { text: brokenText(sideName(view, event.side)) };
    case "rallied":
      return { text: t("DOMINOES.fight.log.rallied", { side: sideName(view, event.side) }) };
    case "resumed":
      return { text: t("DOMINOES.fight.log.resumed") };
    case "mustered":
      return musterLine();
    case "afresh":
      return { text: afreshText(sideName(view, event.side)) };
    case "over":
      return { text: endingTitle(winnerName(view, event.winner)) };
    case "pips":
      return pipsLine(knownFormationName(view, event.command), event.pips, event.overruled);
    case "bound":
      return boundLine(view, event);
    default:
      return null;
  }
}
