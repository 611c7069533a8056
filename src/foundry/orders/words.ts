import { STANDARD_CHART, type Chart } from "../../rules/orders/chart.ts";
import type { OrdersEvent } from "../../rules/orders/events.ts";
import type { Order } from "../../rules/orders/order.ts";
import { byId, type Attempt, type Command, type OrdersState, type Unit } from "../../rules/orders/state.ts";
import { t } from "../text.ts";

/** The sides whose hidden units may be named: the viewer's own on a screen, and none on a stored card. */
export type Telling = OrdersState & { own?: string[] };

export function isSeen(telling: Telling, unit: Unit | undefined): boolean {
  return !unit?.hidden || !!telling.own?.includes(unit.side);
}

export function unitName(telling: Telling, id: string | undefined, known = t("DOMINOES.gone")): string {
  const unit = byId(telling.units, id);
  return isSeen(telling, unit) ? (unit?.name ?? known) : t("DOMINOES.unseen");
}

/** The name of a command would give away an ambush. */
export function commandName(telling: Telling, { id, name }: Pick<Command, "id" | "name">): string {
  const units = telling.units.filter((unit) => unit.command === id);
  if (units.length && !units.some((unit) => isSeen(telling, unit))) return t("DOMINOES.unseen");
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

/** An order and its follow-up, for the partial `orders/order`. */
export function orderContext(telling: Telling, order: Order | undefined): object[] {
  return [order ?? [], order?.followUp ?? []].flat().map(({ actions, target, ...texts }) => ({
    ...texts,
    actions: actions.map((id) => actionName(telling.options.chart, id)).join(", "),
    target: typeof target === "object" ? t("DOMINOES.orders.form.place") : target && unitName(telling, target),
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

/** Free changes of orders, and conditions, are told to nobody but their side until the game is over. */
export function isSecret(event: OrdersEvent): boolean {
  if (event.type !== "attempt") return event.type === "condition";
  return event.kind === "order" && !event.cost && event.reason !== "decree";
}

export function lineOf(telling: Telling, event: OrdersEvent): Line | null {
  const { chart } = telling.options;
  const about = "unit" in event && { name: unitName(telling, event.unit, event.name) };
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
      return say(event.engaged ? "engaged" : "free");
    case "lost":
    case "mustered":
      return say(event.type);
    case "over":
      return { text: endingOf(telling, event.winner) };
    case "pips": {
      const data = { command: commandName(telling, { id: event.command, name: event.name }), pips: event.pips };
      return { text: t(event.overruled ? "DOMINOES.orders.log.pipsSet" : "DOMINOES.orders.log.pips", data) };
    }
    case "bound": {
      const pips = event.draws.map(({ command: id, name, pips }) =>
        t("DOMINOES.orders.log.pips", { command: commandName(telling, { id, name }), pips }),
      );
      const text = t("DOMINOES.orders.bound", { round: event.round, side: sideName(telling, event.side) });
      return { text, sum: [...(event.overruled ? [t("DOMINOES.orders.log.outOfTurn")] : []), ...pips].join(" ") };
    }
    default:
      return null;
  }
}

export function spoken({ name, text, sum, verdict }: Line): string {
  return [name, text, sum, verdict && t(`DOMINOES.orders.verdict.${verdict}`)].filter(Boolean).join(": ");
}

export function listOf(names: string[]): string {
  return new Intl.ListFormat(game.i18n.lang).format(names);
}
