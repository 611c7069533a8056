import * as v from "valibot";
import { t } from "../../../foundry/text.ts";
import { isRefusal, refuse, type Refusal } from "../../../rules/game.ts";
import { faultInOrder } from "../../../rules/orders/order-check.ts";
import { triggerSchema, type Order } from "../../../rules/orders/order.ts";
import { presetActions, type OrderPreset } from "../../../rules/orders/presets.ts";
import { MOST_ACTIONS } from "../../../rules/orders/profile.ts";
import { byId, formationOf, type Unit } from "../../../rules/orders/state.ts";
import { orderTerms, type Terms } from "../../../rules/orders/terms.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { unitName } from "../../../wording/orders/words.ts";
import type { Battle } from "../documents/battle.ts";

/** What stands on the order form. */
export interface Sheet {
  unit: string;
  order: Order;
  /** The other units that are to have the order. */
  mates: string[];
  /** The presets that ticked the actions. Each of the mates has them fitted to itself. */
  presets?: { order?: OrderPreset; followUp?: OrderPreset };
}

/** One unit's order, and what it takes to give it. */
export interface Item {
  unit: Unit;
  order: Order;
  terms: Terms;
}

interface Bill {
  /** The form's own unit is the first. */
  items: Item[];
  /** In pips. */
  cost: number;
  refusal?: string;
}

/** For `orders/price`, the foot of the form. */
export interface PriceContext {
  unit?: Unit;
  cost: number;
  refusal?: string;
  /** "3 of 4 actions", for the order and for its follow-up. */
  tally: string[];
  note: string;
  /** What the button says in brackets. */
  price?: string;
  offersDecree: boolean;
  mayDecree: boolean;
}

function fitted({ options }: OrdersView, unit: Unit, { order, presets = {} }: Sheet): Order {
  const actionsOf = (task: Order, preset?: OrderPreset): string[] =>
    preset ? presetActions(preset, unit, options) : task.actions;
  const { followUp } = order;
  return {
    ...order,
    actions: actionsOf(order, presets.order),
    followUp: followUp && { ...followUp, actions: actionsOf(followUp, presets.followUp) },
  };
}

function itemFor(view: OrdersView, id: string, sheet: Sheet, decree: boolean): Item | Refusal {
  const unit = byId(view.units, id);
  if (view.over) return refuse("DOMINOES.orders.refusal.over");
  if (!unit || unit.lost) return refuse("DOMINOES.orders.refusal.lost");
  const trigger = sheet.order.followUp?.trigger;
  if (trigger && !v.is(triggerSchema, trigger)) return refuse("DOMINOES.orders.refusal.badTrigger");
  const order = fitted(view, unit, sheet);
  const terms = faultInOrder(view.units, unit, order) ?? orderTerms(view, unit, order, decree);
  return isRefusal(terms) ? terms : { unit, order, terms };
}

/** A refusal that concerns another unit than the form's own. */
export function refusalFor(battle: Battle, unit: string, refusal: Refusal): string {
  return t("DOMINOES.orders.form.notFor", { name: unitName(battle.view, unit), why: battle.explain(refusal) });
}

/** Each engaged unit pays and tests for itself, and their command must have the pips for all of them. */
export function billOf(battle: Battle, sheet: Sheet, decree = false): Bill {
  const { view } = battle;
  const items: Item[] = [];
  let cost = 0;
  for (const id of [sheet.unit, ...sheet.mates]) {
    const item = itemFor(view, id, sheet, decree);
    if (isRefusal(item)) {
      return { items, cost, refusal: id === sheet.unit ? battle.explain(item) : refusalFor(battle, id, item) };
    }
    items.push(item);
    cost += item.terms.cost;
  }
  const pips = items[0] ? formationOf(view, items[0].unit).pips : 0;
  return { items, cost, refusal: cost > pips ? t.plural("DOMINOES.orders.form.tooDear", cost, { pips }) : undefined };
}

function tallyOf({ actions, followUp }: Order, most: number | undefined): string[] {
  if (!most || most === MOST_ACTIONS) return [];
  const tally = [t("DOMINOES.orders.form.tally", { count: actions.length, most })];
  if (followUp) tally.push(t("DOMINOES.orders.form.thenTally", { count: followUp.actions.length, most }));
  return tally;
}

function noteOn({ items, cost }: Bill): string {
  if (!cost) return t("DOMINOES.orders.form.secret");
  if (items.length === 1) return t("DOMINOES.orders.form.engaged");
  const tests = items
    .filter(({ terms }) => terms.cost)
    .map(({ unit, terms }) => t("DOMINOES.orders.form.test", { name: unit.name, chance: terms.chance }));
  return t("DOMINOES.orders.form.eachPays", { tests: t.list(tests) });
}

function priceOf({ items, cost }: Bill): string | undefined {
  const [first] = items;
  if (!first || !cost) return undefined;
  if (items.length > 1) return t.plural("DOMINOES.orders.bar.pips", cost);
  return t("DOMINOES.orders.price.paid", { chance: first.terms.chance });
}

export function priceContext(battle: Battle, sheet: Sheet): PriceContext {
  const { view } = battle;
  const bill = billOf(battle, sheet);
  const units = [sheet.unit, ...sheet.mates].flatMap((id) => byId(view.units, id) ?? []);
  return {
    unit: byId(view.units, sheet.unit),
    cost: bill.cost,
    refusal: bill.refusal,
    tally: tallyOf(sheet.order, view.options.orderLimit),
    note: noteOn(bill),
    price: bill.refusal ? undefined : priceOf(bill),
    offersDecree: game.user.isGM && units.some((unit) => unit.engaged && unit.class !== "superior"),
    mayDecree: !billOf(battle, sheet, true).refusal,
  };
}
