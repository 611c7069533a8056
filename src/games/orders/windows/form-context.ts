import { LIMITS } from "../../../rules/limits.ts";
import { actionsOpenTo, type Action } from "../../../rules/orders/chart.ts";
import { UNPICKED_PLACE, mayTarget } from "../../../rules/orders/order-check.ts";
import type { Order, Trigger } from "../../../rules/orders/order.ts";
import { ORDER_PRESETS } from "../../../rules/orders/presets.ts";
import type { Unit } from "../../../rules/orders/state.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { actionName } from "../../../wording/orders/words.ts";
import { forReader } from "../../../wording/stock.ts";

/** What the names of an order's fields begin with, and those of its follow-up. */
export const ORDER = "";
export const FOLLOW_UP = "then-";

const TRIGGERS: Trigger["when"][] = ["near", "recoils", "reached", "round"];

interface TaskFields extends Partial<Omit<Order, "actions">> {
  prefix: string;
  atPlace: boolean;
  actions: (Action & { covered: boolean })[];
}

/** The conditions that the map can judge, and the numbers that go with them. */
interface TriggerFields {
  kinds: Trigger["when"][];
  when?: Trigger["when"];
  within: number;
  round: number;
}

/** For `orders/form`. */
export interface FormContext {
  order: TaskFields;
  followUp: TaskFields;
  presets: readonly string[];
  trigger: TriggerFields;
  /** By side. */
  targets: { name: string; units: Unit[] }[];
  /** The units that can be given the same order. */
  mates: Unit[];
  columns: Action["column"][];
  place: { offered: boolean; value: string };
  limit: number;
}

function triggerFields({ options, round }: OrdersView, unit: Unit): TriggerFields {
  const trigger = unit.order?.followUp?.trigger;
  // Without fights nothing tells the module of a recoil.
  const kinds = TRIGGERS.filter((kind) => kind !== "recoils" || options.fights);
  return { kinds, within: Math.max(unit.move, unit.range), round: round + 2, ...trigger };
}

export function formContext(view: OrdersView, unit: Unit, hasMap: boolean): FormContext {
  const { chart } = view.options;
  const open = actionsOpenTo(chart, unit.tactics);
  const others = view.units.filter((each) => each !== unit && mayTarget(unit, each));
  const fieldsOf = (prefix: string, task: Partial<Order> = {}): TaskFields => ({
    ...task,
    text: task.text && forReader(task.text),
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
    presets: ORDER_PRESETS,
    trigger: triggerFields(view, unit),
    targets: view.sides.map(({ id, name }) => ({ name, units: others.filter(({ side }) => side === id) })),
    mates: others.filter((each) => each.command === unit.command),
    columns: [...new Set(open.map(({ column }) => column))],
    place: { offered: hasMap, value: UNPICKED_PLACE },
    limit: LIMITS.text,
  };
}
