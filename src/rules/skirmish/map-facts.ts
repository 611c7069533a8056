import type { Area } from "../geometry/areas.ts";
import type { Place } from "../geometry/map.ts";
import type { Wall } from "../geometry/walls.ts";
import type { Measure } from "./fire.ts";

/** What the referee reads off the map while it decides. */
export interface MapFacts {
  /** Null when either figure is on no map. */
  measure(shooter: string, target: string): Measure | null;
  placeOf?(figure: string): Place | undefined;
  /** All the areas of the map. */
  areas?(): readonly Area[];
  /** Those that stop a figure's movement. */
  wallsFor?(figure: string): readonly Wall[];
  /** Whether a user is at the table. */
  isHere?(user: string): boolean;
}
