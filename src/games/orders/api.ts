import * as v from "valibot";
import type { OrdersApi } from "../../api-types.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/game.ts";
import type { Point } from "../../rules/geometry/base.ts";
import { pointSchema } from "../../rules/geometry/map.ts";
import { idSchema, textSchema } from "../../rules/limits.ts";
import { maneuverCommand } from "../../rules/orders/maneuvers/cost.ts";
import { ordersOutline } from "../../rules/orders/outline.ts";
import { actionIdsSchema } from "../../rules/orders/profile.ts";
import { byId, formationOf, idsSchema, type Unit } from "../../rules/orders/state.ts";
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
  const locked = view.sides.find((side) => side.id === unit?.side && view.sealed.includes(side.id));
  if (locked) return refuse("DOMINOES.referee.locked", { name: locked.name });
  if (!unit || !view.own.includes(unit.side)) return refuse("DOMINOES.api.notYourUnit", { unit: id });
  const terms = termsOf(unit);
  return isRefusal(terms) ? terms : { ...command, unit: id, serial: unit.serial, cost: terms.cost };
}

function isPlayed({ own, sealed, over }: OrdersView, side: string): boolean {
  return own.includes(side) || (!over && sealed.includes(side));
}

const MANEUVER = {
  units: v.pipe(idsSchema, v.nonEmpty()),
  action: idSchema,
  goal: v.optional(pointSchema),
  angle: v.optional(v.pipe(v.number(), v.minValue(-360), v.maxValue(360))),
  target: v.optional(idSchema),
};

function inSceneUnits({ map }: OrdersView, { x, y }: Point): Point {
  const scale = map ? map.grid.distance / map.grid.size : 1;
  return { x: x * scale, y: y * scale };
}

export const ordersApi: OrdersApi = {
  ...gameApi(ordersOutline, { open: openOrders }, ({ view }) => ({
    round: view.round,
    side: view.side ?? null,
    sides: view.sides.map((each) => sideOf(each, isPlayed(view, each.id))),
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
          disordered: !!unit.disordered,
          fallen: [...(unit.fallen ?? []), ...(unit.defeated ?? [])],
          order: order ? { text: order.text, actions: order.actions } : null,
        };
      }),
    armies: view.armies,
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
  maneuver: action(ordersOutline, MANEUVER, (view, { units, action, goal, angle, target }) => {
    return maneuverCommand(view, { units, action, goal: goal && inSceneUnits(view, goal), angle, target });
  }),
  aim: action(ordersOutline, { unit: idSchema, target: idSchema }, ({ bound }, { unit, target }) => ({
    do: "aim" as const,
    bound,
    unit,
    target,
  })),
  next: action(ordersOutline, {}, ({ bound }) => ({ do: "bound" as const, bound })),
};
