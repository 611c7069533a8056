import { rulerOf } from "../../geometry/ruler.ts";
import type { SkirmishScenario } from "../../scenario/schema.ts";
import { skirmishSetupOf } from "../../scenario/setup.ts";
import { terrainOf } from "../../scenario/terrain.ts";
import type { Setup } from "../state.ts";
import type { Layout } from "./known-field.ts";

/** All that a game with no Foundry needs. Each figure of the set-up has its `place`. Any number of games may share it. */
export interface Table {
  setup: Setup;
  layout: Layout;
}

export function tableOf(scenario: SkirmishScenario): Table {
  const { map } = scenario;
  const { width, height, grid } = map;
  const bounds = { x: 0, y: 0, width, height };
  return {
    setup: skirmishSetupOf(scenario),
    layout: { bounds, ruler: rulerOf(grid), terrain: terrainOf(map), veiled: !!map.vision },
  };
}
