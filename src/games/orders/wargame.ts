import { plays } from "../../foundry/registry.ts";
import { cornerOf } from "../../foundry/scenario/capture-map.ts";
import type { GameFields, Source } from "../../foundry/scenario/capture.ts";
import { ordersOutline } from "../../rules/orders/outline.ts";
import type { Order } from "../../rules/orders/order.ts";
import type { Wargame } from "../../ui/setup/wargame.ts";
import { battleStarter, optionsOf } from "./documents/setup.ts";
import { draftedOrders, openingOrders, withTargets } from "./documents/written.ts";

/** By token uuid. Once a battle has started, they are those that its generals wrote before the first bound. */
function ordersIn({ opening, scene, running }: Source): Map<string | undefined, Order> {
  if (!plays(running, ordersOutline)) return new Map(draftedOrders(opening.draft));
  return new Map([...openingOrders(running, scene)].map(([base, order]) => [opening.pieces[base], order]));
}

function ordersFields(source: Source): GameFields {
  const { draft } = source.opening;
  const written = ordersIn(source);
  const corner = cornerOf(source.scene);
  const onMap = (order: Order): Order =>
    withTargets(order, (to) => (typeof to === "object" ? { x: to.x - corner.x, y: to.y - corner.y } : to));
  return {
    options: optionsOf(draft),
    side: () => ({}),
    figure(uuid) {
      const order = written.get(uuid);
      return Object.assign({}, draft.profiles?.[uuid], { orders: order && onMap(order) });
    },
  };
}

export const wargame: Wargame = { starter: battleStarter, capturer: ordersFields };
