import type { Random } from "../../src/rules/random.ts";
import type { Land } from "./lands.ts";

/** What every brush is given. */
export interface Sheet {
  width: number;
  height: number;
  land: Land;
  random: Random;
}

/** What a map shows beside its walls and areas. None of it counts in play. */
export interface Scenery {
  land: Land;
  /** On the bare ground: roads and fields. */
  under(sheet: Sheet): string[];
  /** Over the areas and under the walls: bridges, floors and small things. */
  over(sheet: Sheet): string[];
}
