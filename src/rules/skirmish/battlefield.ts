import type { Base } from "../geometry/base.ts";
import type { Ground } from "../geometry/path.ts";
import type { Wall } from "../geometry/walls.ts";
import type { Measure } from "./fire.ts";

/**
 * The map as one side knows it, in pixels, and as plain data that a worker could be sent. `walls` stop movement and
 * `screens` stop sight; neither has open doors.
 */
export interface Battlefield extends Ground {
  screens: readonly Wall[];
  /** The figures that this side can see, its own included. */
  bases: Record<string, Base>;
  /** Pixels to a scene unit. */
  scale: number;
  /** By shooter and then by target, as the map's own ruler counts. An aim that is not listed is in range. */
  measures: Record<string, Record<string, Measure>>;
}
