import { t } from "../../../foundry/text.ts";
import { isRefusal, refuse, type Refusal } from "../../../rules/game.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { actionsOpenTo, type Action } from "../../../rules/orders/chart.ts";
import { UNPICKED_PLACE, faultInOrder, mayTarget } from "../../../rules/orders/order-check.ts";
import type { Order } from "../../../rules/orders/order.ts";
import { byId, type Unit } from "../../../rules/orders/state.ts";
import { orderTerms, type Terms } from "../../../rules/orders/terms.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import type { Battle } from "../documents/battle.ts";
import { actionName, unitName } from "../../../wording/orders/words.ts";

/** What the names of an order's fields begin with, and those of its follow-up. */
export const ORDER = "";
export const FOLLOW_UP = "then-";

interface TaskFields extends Partial<Omit<Order, "actions">> {
  prefix: string;
  atPlace: boolean;
  actions: (Action & { covered: boolean })[];
}

/** For `orders/form`. */
export interface FormContext {
  order: TaskFields;
  followUp: TaskFields;
  /** By side. */
  targets: { name: string; units: Unit[] }[];
  /** The units that can be given the same order. */
  mates: Unit[];
  columns: Action["column"][];
  place: { offered: boolean; value: string };
  limit: number;
}

/** For `orders/price`, the foot of the form. */
export interface PriceContext {
  unit?: Unit;
  gm: boolean;
  terms?: Terms;
  refusal?: string;
  mayDecree: boolean;
}

export function formContext(view: OrdersView, unit: Unit, hasMap: boolean): FormContext {
  const { chart } = view.options;
  const open = actionsOpenTo(chart, unit.tactics);
  const others = view.units.filter((each) => each !== unit && mayTarget(unit, each));
  const fieldsOf = (prefix: string, task: Partial<Order> = {}): TaskFields => ({
    ...task,
    prefix,
    atPlace: typeof task.target === "object",
    actions: open.map((action) => ({
      ...action,
      name: actionName(chart, action.id),
      covered: !!task.actions?.includes(action.id),
    })),
  });
  return {
    order: fieldsOf(ORDER, unit.order),
    followUp: fieldsOf(FOLLOW_UP, unit.order?.followUp),
    targets: view.sides.map(({ id, name }) => ({ name, units: others.filter(({ side }) => side === id) })),
    mates: others.filter((each) => each.command === unit.command && !each.engaged),
    columns: [...new Set(open.map(({ column }) => column))],
    place: { offered: hasMap, value: UNPICKED_PLACE },
    limit: LIMITS.text,
  };
}

function termsFor(view: OrdersView, id: string, order: Order, decree = false): Terms | Refusal {
  const unit = byId(view.units, id);
  if (view.over) return refuse("DOMINOES.orders.refusal.over");
  if (!unit || unit.lost) return refuse("DOMINOES.orders.refusal.lost");
  return faultInOrder(view.units, unit, order) ?? orderTerms(view, unit, order, decree);
}

/** A refusal that concerns another unit than the form's own. */
export function refusalFor(battle: Battle, unit: string, refusal: Refusal): string {
  return t("DOMINOES.orders.form.notFor", { name: unitName(battle.view, unit), why: battle.explain(refusal) });
}

/** Why the first of the units under "The same for" cannot have the order for nothing. */
function faultInMates(battle: Battle, order: Order, mates: string[]): string | undefined {
  for (const id of mates) {
    const terms = termsFor(battle.view, id, order);
    if (isRefusal(terms)) return refusalFor(battle, id, terms);
    if (terms.cost) return refusalFor(battle, id, refuse("DOMINOES.orders.refusal.costsNow"));
  }
  return undefined;
}

export function priceContext(battle: Battle, id: string, order: Order, mates: string[]): PriceContext {
  const { view } = battle;
  const terms = termsFor(view, id, order);
  const inMates = faultInMates(battle, order, mates);
  const mayDecree = !inMates && !isRefusal(termsFor(view, id, order, true));
  const price = isRefusal(terms) ? { refusal: battle.explain(terms) } : { terms, refusal: inMates };
  return { ...price, mayDecree, unit: byId(view.units, id), gm: game.user.isGM };
}
