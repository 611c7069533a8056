import * as v from "valibot";
import { plays } from "../../foundry/registry.ts";
import { cornerOf } from "../../foundry/scenario/capture-map.ts";
import type { GameFields, Source } from "../../foundry/scenario/capture.ts";
import { levelSchema } from "../../rules/conduct.ts";
import { ordersOutline } from "../../rules/orders/outline.ts";
import type { Order } from "../../rules/orders/order.ts";
import { PLAIN_UNIT, unitProfileSchema, type UnitProfile } from "../../rules/orders/profile.ts";
import { withTargets } from "../../rules/orders/written.ts";
import type { Wargame } from "../../ui/setup/wargame.ts";
import { battleStarter, optionsOf } from "./documents/setup.ts";
import { draftedOrders, openingOrders } from "./documents/written.ts";

/** By token uuid. Once a battle has started, they are those that its generals wrote before the first bound. */
function ordersIn({ opening, scene, running }: Source): Map<string | undefined, Order> {
  if (!plays(running, ordersOutline)) return new Map(draftedOrders(opening.draft));
  return new Map([...openingOrders(running, scene)].map(([base, order]) => [opening.pieces[base], order]));
}

/** In a file a troop type fills in the numbers that are left out, so those that are 0 must be said. */
function spelledOut(drafted: unknown): UnitProfile {
  const profile = v.parse(v.fallback(unitProfileSchema, PLAIN_UNIT), drafted);
  return profile.type ? { ...profile, attack: profile.attack ?? 0, defense: profile.defense ?? 0 } : profile;
}

function ordersFields(source: Source): GameFields {
  const { draft } = source.opening;
  const written = ordersIn(source);
  const corner = cornerOf(source.scene);
  const onMap = (order: Order): Order =>
    withTargets(order, (to) => (typeof to === "object" ? { x: to.x - corner.x, y: to.y - corner.y } : to));
  return {
    options: optionsOf(draft),
    side: ({ level }) => ({ level: v.is(levelSchema, level) ? level : undefined }),
    figure(uuid) {
      const order = written.get(uuid);
      return { ...spelledOut(draft.profiles?.[uuid]), orders: order && onMap(order) };
    },
  };
}

export const wargame: Wargame = { starter: battleStarter, capturer: ordersFields };
