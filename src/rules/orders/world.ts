import type { Base } from "../geometry/base.ts";
import type { Recruit } from "./setup.ts";
import type { Place, Unit } from "./state.ts";

/** A token's footprint in scene units. Bases on different scenes are out of each other's reach. */
export interface Footprint extends Base {
  /** The combatant's id. */
  id: string;
  scene: string;
  elevation?: number;
  /** The scene's level that it is on, where scenes have levels. */
  level?: string;
}

export interface OrdersWorld {
  /** Every combatant that is not defeated, with null for one that has no token. */
  bases: Map<string, Footprint | null>;
  /** The combatants that are hidden or have a hidden token, defeated ones too, and those deleted while hidden. */
  hidden: Set<string>;
  /** What the standing combatants are called. */
  names?: Map<string, string>;
  /** The standing combatants that belong to no unit yet. */
  newcomers: Recruit[];
  /** The combatants that belong to no unit and whose tokens play in another running game. */
  busy?: Set<string>;
}

export function footprints(unit: Pick<Unit, "bases">, world: Pick<OrdersWorld, "bases">): Footprint[] {
  return unit.bases.flatMap((id) => world.bases.get(id) ?? []);
}

export function placesOf(unit: Unit, world: OrdersWorld): Place[] {
  return footprints(unit, world).map(({ id, x, y, rotation, elevation, level }) => ({
    id,
    x,
    y,
    rotation,
    elevation,
    level,
  }));
}
