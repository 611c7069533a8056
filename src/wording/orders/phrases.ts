// Wording that needs no running game, so that a chat card can be drawn from its stored data alone.
import { t } from "../text.ts";
import { STANDARD_CHART } from "../../rules/orders/chart.ts";
import type { Ruling } from "../../rules/orders/events.ts";
import type { Trigger } from "../../rules/orders/order.ts";
import { byId, type Attempt } from "../../rules/orders/state.ts";
import { forReader } from "../stock.ts";

/** What happened, as a card, a report or a screen reader tells it. */
export interface Line {
  /** The unit's name, which goes before the text. */
  name?: string;
  text: string;
  /** The arithmetic of an attempt. */
  sum?: string;
  verdict?: "success" | "failure";
}

/** `name` is the one that the GM gave it, if any. */
export interface NamedAction {
  id: string;
  name?: string;
}

export type NamedAttempt = Omit<Attempt, "action"> & { action?: NamedAction };

/** An order or its follow-up. A target with no name is an unseen unit. */
export interface NamedTask {
  condition?: string;
  trigger?: Trigger;
  text: string;
  actions: NamedAction[];
  target?: "place" | { name?: string };
}

/** The partial `orders/order` is given a list of these. */
export interface TaskContext {
  condition?: string;
  text: string;
  actions: string;
  target?: string;
}

export function unitLabel(name: string | undefined): string {
  return name ?? t("DOMINOES.unseen");
}

/** A blank name is the side's main body. */
export function formationLabel(name: string | undefined): string {
  return unitLabel(name) || t("DOMINOES.orders.mainBody");
}

export function actionLabel({ id, name }: NamedAction): string {
  if (name) return name;
  return byId(STANDARD_CHART.actions, id) ? t(`DOMINOES.orders.action.${id}`) : id;
}

export function boundTitle(round: number, side: string): string {
  return t("DOMINOES.orders.bound", { round, side });
}

export function endingTitle(winner: string | undefined): string {
  return winner === undefined ? t("DOMINOES.orders.over") : t("DOMINOES.orders.won", { side: winner });
}

export function brokenText(side: string): string {
  return t("DOMINOES.fight.log.broken", { side });
}

function sumOf({ cost, chance, reason, roll }: NamedAttempt): string {
  const terms = {
    price: t(cost ? "DOMINOES.orders.price.paid" : "DOMINOES.orders.price.free", { chance }),
    reason: t(`DOMINOES.orders.reason.${reason}`),
  };
  return roll ? t("DOMINOES.orders.sum.rolled", { ...terms, roll }) : t("DOMINOES.orders.sum.certain", terms);
}

export function attemptLine(attempt: NamedAttempt): Line {
  const { kind, action, success } = attempt;
  return {
    text: action ? actionLabel(action) : t(`DOMINOES.orders.kind.${kind}`),
    sum: sumOf(attempt),
    verdict: success ? "success" : "failure",
  };
}

export function reversalLine(attempt: NamedAttempt): Line {
  return { ...attemptLine(attempt), sum: t("DOMINOES.orders.log.reversed") };
}

export function rulingLine(ruling: Ruling): Line {
  return { text: t(`DOMINOES.orders.log.ruling.${ruling}`) };
}

export function pipsLine(command: string | undefined, pips: number, overruled = false): Line {
  const data = { command: formationLabel(command), pips };
  return { text: t(overruled ? "DOMINOES.orders.log.pipsSet" : "DOMINOES.orders.log.pips", data) };
}

export function musterLine(): Line {
  return { text: t("DOMINOES.orders.log.mustered") };
}

export function afreshText(side: string): string {
  return t("DOMINOES.orders.log.afresh", { side });
}

function targetLabel(target: NamedTask["target"]): string | undefined {
  if (target === "place") return t("DOMINOES.orders.form.place");
  return target && unitLabel(target.name);
}

function triggerText(trigger: NonNullable<NamedTask["trigger"]>): string {
  if (trigger.when === "near") return t("DOMINOES.orders.trigger.near", { within: t.number(trigger.within) });
  if (trigger.when === "round") return t("DOMINOES.orders.trigger.round", { round: trigger.round });
  return t(`DOMINOES.orders.trigger.${trigger.when}`);
}

export function taskContext({ trigger, text, actions, target, ...task }: NamedTask): TaskContext {
  const condition = trigger ? triggerText(trigger) : task.condition;
  return { condition, text: forReader(text), actions: t.list(actions.map(actionLabel)), target: targetLabel(target) };
}

/** A whole line as plain text. */
export function spoken({ name, text, sum, verdict }: Line): string {
  const parts = [name, text, sum, verdict && t(`DOMINOES.orders.verdict.${verdict}`)].flatMap((part) => part || []);
  return parts.reduce((said, next) => t("DOMINOES.orders.spoken", { said, next }));
}

const MOST_LISTED = 4;

/** "Legion, Archers, and Cavalry". A long list ends in a count. */
export function listOf(names: string[]): string {
  if (names.length <= MOST_LISTED) return t.list(names, "and");
  const listed = names.slice(0, MOST_LISTED - 1);
  return t.list([...listed, t.plural("DOMINOES.orders.more", names.length - listed.length)], "and");
}
