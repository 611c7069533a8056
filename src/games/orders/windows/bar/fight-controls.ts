import * as v from "valibot";
import { RESULTS } from "../../../../rules/orders/fight/schema.ts";
import type { OrdersTypes } from "../../../../rules/orders/outline.ts";
import { valueOf, type Actions, type Field, type Fields } from "../../../../ui/shared/window.ts";
import type { OrdersView } from "../../../../rules/orders/view.ts";
import { selected } from "../../selection.ts";

type Command = OrdersTypes["command"];

async function send(commandFor: (view: OrdersView) => Command): Promise<void> {
  const { battle } = selected();
  await battle?.send(commandFor(battle.view));
}

export const fightActions: Actions = {
  disorder: ({ unit = "", on }) => send(() => ({ do: "disorder", unit, disordered: !!on })),
  base: ({ unit = "", on }) => send(() => ({ do: "base", unit, fallen: !!on })),
};

/** `redraw` puts back the true value of a field whose change was refused. */
export function fightFields(redraw: () => void): Fields {
  const sending = (commandFor: (unit: string, field: Field, view: OrdersView) => Command): Fields[string] => {
    return async (field) => {
      await send((view) => commandFor(field.dataset.unit ?? "", field, view));
      redraw();
    };
  };
  return {
    aim: sending((unit, { value }, { bound }) => ({ do: "aim", unit, bound, target: value })),
    modifier: sending((unit, field, { bound }) => ({
      do: "modifier",
      unit,
      bound,
      modifier: Number(valueOf(field) ?? 0),
    })),
    result: sending((unit, { value, dataset }) => ({
      do: "result",
      unit,
      bound: Number(dataset.bound),
      result: v.parse(v.picklist(RESULTS), value),
    })),
  };
}
