import { breakPoint } from "../../fight/numbers.ts";
import type { OrdersState, PublicUnit } from "../state.ts";
import type { Army } from "./schema.ts";

export const DEFAULT_BREAK_AT = 1 / 3;

type Bases = Pick<PublicUnit, "bases" | "fallen" | "defeated" | "absent">;

/** The bases that a unit has not lost, in a fight or on the map. */
export function basesLeft({ bases, fallen = [], defeated = [], absent = [] }: Bases): string[] {
  return bases.filter((id) => !fallen.includes(id) && !defeated.includes(id) && !absent.includes(id));
}

/** Of a state or a view, in seat order. A record need not list its sides. */
export function armiesOf(battle: Pick<OrdersState, "options" | "sides" | "units" | "broken">): Army[] {
  const { options, sides, units, broken = [] } = battle;
  if (!options.fights) return [];
  const ids = new Set([...sides.map(({ id }) => id), ...units.map(({ side }) => side)]);
  return [...ids].map((side) => {
    const army = { side, bases: 0, lost: 0 };
    for (const unit of units) {
      if (unit.side !== side) continue;
      const fielded = unit.bases.length - (unit.absent?.length ?? 0);
      army.bases += fielded;
      army.lost += fielded - basesLeft(unit).length;
    }
    const breaksAt = breakPoint(army.bases, options.breakAt ?? DEFAULT_BREAK_AT);
    return { ...army, breaksAt, broken: broken.includes(side) };
  });
}
