import * as v from "valibot";
import { placeOf } from "../geometry/map.ts";
import { numbered } from "../namesakes.ts";
import { unitProfileSchema, type UnitProfile } from "../orders/profile.ts";
import type { OrdersSetup } from "../orders/setup.ts";
import { sparse, type Profile } from "../skirmish/profile.ts";
import { setupSchema, type Setup } from "../skirmish/state.ts";
import { baseOfFigure, deployed } from "./figures.ts";
import type { OrdersScenario, SkirmishScenario } from "./schema.ts";
import { recordedMap } from "./terrain.ts";

/** A skirmish with nobody seated, and every figure in its `place`. */
export function skirmishSetupOf(scenario: SkirmishScenario): Setup {
  const { map, options } = scenario;
  const sides = scenario.sides.map((side) => ({ ...side, users: [] }));
  const figures = deployed(scenario).map((figure) => {
    const { id, name, entry } = figure;
    return { ...entry, id, name, profile: figureProfileOf(entry), place: placeOf(baseOfFigure(figure, map)) };
  });
  return v.parse(setupSchema, { options, map: recordedMap(map), sides, figures: numbered(figures) });
}

export function figureProfileOf(entry: SkirmishScenario["figures"][number]): Profile {
  return sparse(entry);
}

/** The bases of an entry with a `count` are one unit. */
export function unitProfileOf(entry: OrdersScenario["figures"][number]): UnitProfile {
  const unit = entry.unit || (entry.count > 1 ? entry.name : "");
  return v.parse(unitProfileSchema, { ...entry, unit });
}

export function ordersOptionsOf({ options, map }: OrdersScenario): OrdersSetup["options"] {
  return { ...options, scale: options.scale ?? map.grid.distance };
}

/** A battle with nobody seated. */
export function ordersSetupOf(scenario: OrdersScenario): OrdersSetup {
  const sides = scenario.sides.map(({ id, name, color, level }) => ({ id, name, color, level, users: [] }));
  const bases = deployed(scenario).map(({ id, name, entry }) => ({
    id,
    name,
    side: entry.side,
    profile: unitProfileOf(entry),
  }));
  return { options: ordersOptionsOf(scenario), sides, bases };
}
