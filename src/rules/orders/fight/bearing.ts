import { setOrDelete } from "../../optional.ts";
import type { Action } from "../chart.ts";
import type { Bearing, PublicUnit } from "../state.ts";

const REFORMS = ["reform-in-place", "reform-forward", "fall-back-and-reform"];
const SHOTS = ["shoot", "move-and-shoot", "shoot-and-retreat"];
/** A unit keeps its national tactic through these. */
const STANDS = ["halt", "shoot"];

export function bearingOf(unit: PublicUnit): Bearing {
  const bearing: Bearing = {};
  setBearing(bearing, unit);
  return bearing;
}

export function setBearing(unit: Bearing, bearing: Bearing): void {
  for (const key of ["disordered", "charged", "shoots", "tactic"] as const) {
    setOrDelete(unit, key, bearing[key]);
  }
}

/** What a completed action does for the fights to come. */
export function complete(unit: PublicUnit, { id, column }: Action): void {
  if (REFORMS.includes(id)) delete unit.disordered;
  if (SHOTS.includes(id) && unit.range) unit.shoots = true;
  if (id === "charge") unit.charged = true;
  if (column === "tactic") unit.tactic = id;
  else if (!STANDS.includes(id)) delete unit.tactic;
}
