import type { Order } from "./order.ts";
import type { PublicUnit } from "./state.ts";

export type Target = NonNullable<Order["target"]>;

export function withTargets(order: Order, change: (target: Target) => Target | undefined): Order {
  const { target, followUp } = order;
  return {
    ...order,
    target: target && change(target),
    followUp: followUp && { ...followUp, target: followUp.target && change(followUp.target) },
  };
}

export function givenName({ given, name }: PublicUnit): string {
  return given ?? name;
}

/**
 * An order of a set-up or a scenario, as the battle takes it. There a target is a unit's name, or a point in pixels, of
 * which `pixels` make one of the scene's units. Of namesakes an enemy is meant.
 */
export function orderInBattle(written: Order, unit: PublicUnit, units: PublicUnit[], pixels: number): Order {
  return withTargets(written, (target) => {
    if (typeof target === "object") return { x: target.x / pixels, y: target.y / pixels };
    const named = units.filter((each) => each.id !== unit.id && givenName(each) === target);
    return (named.find(({ side }) => side !== unit.side) ?? named[0])?.id;
  });
}
