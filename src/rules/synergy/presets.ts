import * as v from "valibot";
import { optionsSchema, type Options } from "./state.ts";

const preset = (options: Partial<Options>): Options => v.parse(optionsSchema, options);

export const PRESETS = {
  written: preset({}),
  d20: preset({ bag: "exact-d20", limit: 12, clearAfterCombat: true }),
  planners: preset({ hands: "dealt", events: true }),
};
