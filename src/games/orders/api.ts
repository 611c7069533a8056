import type { OrdersApi } from "../../api-types.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/game.ts";
import { idSchema, textSchema } from "../../rules/limits.ts";
import { ordersOutline } from "../../rules/orders/outline.ts";
import { actionIdsSchema } from "../../rules/orders/profile.ts";
import { byId, formationOf, type Unit } from "../../rules/orders/state.ts";
import { actionTerms, orderTerms, type Terms } from "../../rules/orders/terms.ts";
import type { OrdersView } from "../../rules/orders/view.ts";
import { action, gameApi, sideOf } from "../../ui/api/calls.ts";
import { openOrders } from "./windows/open.ts";

/** A command for one of the caller's units, at the price that the bar would show. */
function priced<const Command>(
  view: OrdersView,
  id: string,
  termsOf: (unit: Unit) => Terms | Refusal,
  command: Command,
): (Command & { unit: string; serial: number; cost: number }) | Refusal {
  const unit = byId(view.units, id);
  if (!unit || !view.own.includes(unit.side)) return refuse("DOMINOES.api.notYourUnit", { unit: id });
  const terms = termsOf(unit);
  return isRefusal(terms) ? terms : { ...command, unit: id, serial: unit.serial, cost: terms.cost };
}

export const ordersApi: OrdersApi = {
  ...gameApi(ordersOutline, { open: openOrders }, ({ view }) => ({
    round: view.round,
    side: view.side ?? null,
    sides: view.sides.map((each) => sideOf(each, view.own.includes(each.id))),
    units: view.units
      .filter((unit) => !unit.lost)
      .map((unit) => {
        const { id, name, side, bases, engaged, order } = unit;
        const { pips } = formationOf(view, unit);
        return {
          id,
          name,
          side,
          bases,
          pips,
          engaged,
          order: order ? { text: order.text, actions: order.actions } : null,
        };
      }),
    winners: view.over ? [view.winner ?? []].flat() : null,
  })),
  act: action(ordersOutline, { unit: idSchema, action: idSchema }, (view, { unit, action }) =>
    priced(view, unit, (found) => actionTerms(view, found, action), { do: "act", bound: view.bound, action }),
  ),
  order: action(
    ordersOutline,
    { unit: idSchema, text: textSchema, actions: actionIdsSchema },
    (view, { unit, text, actions }) => {
      const order = { text, actions };
      return priced(view, unit, (found) => orderTerms(view, found, order), { do: "order", order });
    },
  ),
  next: action(ordersOutline, {}, ({ bound }) => ({ do: "bound" as const, bound })),
};
