import { STANDARD_CHART, type Chart } from "../../rules/orders/chart.ts";
import type { OrdersEvent } from "../../rules/orders/events.ts";
import type { Order } from "../../rules/orders/order.ts";
import { byId, type Attempt, type Command, type OrdersState, type Unit } from "../../rules/orders/state.ts";
import type { OrdersView } from "../../rules/orders/view.ts";
import { t } from "../../foundry/text.ts";

/** A view holds only what its viewer may know, so whatever it lacks is unseen. */
function knownName(view: OrdersView, present: (Unit | Command)[], id: string | undefined): string | undefined {
  return (byId(present, id) ?? byId(view.former ?? [], id))?.name;
}

export function isKnown(view: OrdersView, unit: string): boolean {
  return knownName(view, view.units, unit) !== undefined;
}

export function unitName(view: OrdersView, id: string | undefined): string {
  return knownName(view, view.units, id) ?? t("DOMINOES.unseen");
}

export function commandName(view: OrdersView, id: string): string {
  const name = knownName(view, view.commands, id) ?? t("DOMINOES.unseen");
  return name || t("DOMINOES.orders.mainBody");
}

export function sideName({ sides }: OrdersState, id: string | undefined): string {
  return byId(sides, id)?.name ?? "";
}

export function actionName(chart: Chart, id: string): string {
  return byId(chart.actions, id)?.name || (byId(STANDARD_CHART.actions, id) ? t(`DOMINOES.orders.action.${id}`) : id);
}

/** "Round 2: the bound of the Gauls", or how the game stands before its first bound and after its last. */
export function headline(state: OrdersState): string {
  if (state.over) return endingOf(state, state.winner);
  const data = { round: state.round, side: sideName(state, state.side) };
  return t(state.side ? "DOMINOES.orders.bound" : "DOMINOES.orders.deploying", data);
}

function endingOf(state: OrdersState, winner: string | undefined): string {
  return t(winner ? "DOMINOES.orders.won" : "DOMINOES.orders.over", { side: sideName(state, winner) });
}

export type Progress = "acted" | "failed";

/** How a unit stands in the bound of its side. */
export function progressOf(view: OrdersView, unit: Unit): Progress | undefined {
  if (unit.side !== view.side || view.over) return undefined;
  if (unit.done) return "acted";
  return unit.failed || unit.freeUsed ? "failed" : undefined;
}

/** An order or its follow-up. The partial `orders/order` is given a list of them. */
export interface TaskContext {
  condition?: string;
  text: string;
  actions: string;
  target?: string;
}

function targetName(view: OrdersView, target: Order["target"]): string | undefined {
  if (target === undefined) return undefined;
  return typeof target === "object" ? t("DOMINOES.orders.form.place") : unitName(view, target);
}

export function orderContext(view: OrdersView, order: Order | undefined): TaskContext[] {
  if (!order) return [];
  const { followUp, ...first } = order;
  return (followUp ? [first, followUp] : [first]).map(({ actions, target, ...texts }) => ({
    ...texts,
    actions: actions.map((id) => actionName(view.options.chart, id)).join(", "),
    target: targetName(view, target),
  }));
}

/** What happened, as a card, a report or a screen reader tells it. */
export interface Line {
  /** The unit's name, which goes before the text. */
  name?: string;
  text: string;
  /** The arithmetic of an attempt. */
  sum?: string;
  verdict?: "success" | "failure";
}

export function attemptLine(chart: Chart, attempt: Attempt): Line {
  const { kind, action, cost, chance, roll, reason, success } = attempt;
  const sum = `${t(cost ? "DOMINOES.orders.price.paid" : "DOMINOES.orders.price.free", { chance })} (${t(`DOMINOES.orders.reason.${reason}`)})`;
  return {
    text: action ? actionName(chart, action) : t(`DOMINOES.orders.kind.${kind}`),
    sum: roll ? t("DOMINOES.orders.rolled", { sum, roll }) : sum,
    verdict: success ? "success" : "failure",
  };
}

type MapNews = "engaged" | "free" | "lost" | "joined" | "reinforced" | "removed";

/** What the map shows of a hidden unit is not told at all: even without its name, it would give away an ambush. */
function mapLine(view: OrdersView, unit: string, key: MapNews): Line | null {
  return isKnown(view, unit) ? { name: unitName(view, unit), text: t(`DOMINOES.orders.log.${key}`) } : null;
}

export function lineOf(view: OrdersView, event: OrdersEvent): Line | null {
  const { chart } = view.options;
  const about = "unit" in event && { name: unitName(view, event.unit) };
  const say = (key: string): Line => ({ ...about, text: t(`DOMINOES.orders.log.${key}`) });
  switch (event.type) {
    case "attempt":
      return { ...about, ...attemptLine(chart, event) };
    case "reversed":
      return { ...about, ...attemptLine(chart, event), sum: t("DOMINOES.orders.log.reversed") };
    case "ruling":
      return say(`ruling.${event.ruling}`);
    case "condition":
      return say(`condition.${event.stage}`);
    case "engaged":
      return mapLine(view, event.unit, event.engaged ? "engaged" : "free");
    case "lost":
    case "joined":
    case "reinforced":
    case "removed":
      return mapLine(view, event.unit, event.type);
    case "mustered":
      return say(event.type);
    case "over":
      return { text: endingOf(view, event.winner) };
    case "pips": {
      const data = { command: commandName(view, event.command), pips: event.pips };
      return { text: t(event.overruled ? "DOMINOES.orders.log.pipsSet" : "DOMINOES.orders.log.pips", data) };
    }
    case "bound": {
      const pips = event.draws.map(({ command, pips }) =>
        t("DOMINOES.orders.log.pips", { command: commandName(view, command), pips }),
      );
      const text = t("DOMINOES.orders.bound", { round: event.round, side: sideName(view, event.side) });
      return { text, sum: [...(event.overruled ? [t("DOMINOES.orders.log.outOfTurn")] : []), ...pips].join(" ") };
    }
    default:
      return null;
  }
}

export function spoken({ name, text, sum, verdict }: Line): string {
  return [name, text, sum, verdict && t(`DOMINOES.orders.verdict.${verdict}`)].filter(Boolean).join(": ");
}

const MOST_LISTED = 4;

/** "Legion, Archers and Cavalry". A long list ends in a count. */
export function listOf(names: string[]): string {
  const more = t("DOMINOES.orders.more", { count: names.length - MOST_LISTED + 1 });
  const listed = names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED - 1), more] : names;
  return game.i18n.getListFormatter().format(listed);
}

/** A move that was converted from other units can have endless decimals. */
export function inches(distance: number): string {
  return distance.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 });
}
