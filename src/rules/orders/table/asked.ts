import type { OrdersState, PublicUnit } from "../state.ts";

interface Standing extends Pick<OrdersState, "options" | "sides" | "side" | "bound" | "over"> {
  units: (PublicUnit & { order?: unknown })[];
}

/** Before the first bound, whether the module has every side, and so nobody else would begin the battle. */
export function beginsAlone({ bound, sides }: Standing): boolean {
  return !bound && sides.every(({ auto }) => auto);
}

/** The module's sides that may have something to do: first those with orders to write or a flank to face. */
export function sidesToAsk(battle: Standing): string[] {
  const { options, sides, side: moving, bound, units, over } = battle;
  if (over) return [];
  const auto = sides.filter((side) => side.auto).map(({ id }) => id);
  if (beginsAlone(battle)) return auto;
  // With fights, the end of a bound makes the facing tests that are due.
  const called = units.filter(({ lost, contact, order }) => !lost && (bound ? contact && !options.fights : !order));
  const reacting = auto.filter((id) => id !== moving && called.some(({ side }) => side === id));
  return [...reacting, ...auto.filter((id) => id === moving)];
}
