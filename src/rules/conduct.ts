import * as v from "valibot";

/** How well the module plays a side, from the easiest to the best. */
export const LEVELS = ["recruit", "regular", "veteran"] as const;
export type Level = (typeof LEVELS)[number];
export const levelSchema = v.picklist(LEVELS);
export const DEFAULT_LEVEL: Level = "veteran";

/** An order from the GM to a side or a figure that the module plays. One that has none plays the mission. */
export const STANCES = ["attack", "hold", "guard", "distance"] as const;
export type Stance = (typeof STANCES)[number];
export const stanceSchema = v.picklist(STANCES);
