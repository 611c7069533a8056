import * as v from "valibot";
import { isRefusal } from "../../rules/game.ts";
import { scenarioSchema, type ScenarioFile } from "../../rules/scenario/schema.ts";
import type { Starter } from "../encounter/setup/launch.ts";
import { warn } from "../text.ts";
import { openScenario } from "./open.ts";
import { playersSeating } from "./seating.ts";

/** Starts a wargame's example. The world's first players each get a side. */
export async function playExample(file: ScenarioFile, starter: Starter): Promise<void> {
  const scenario = v.parse(scenarioSchema, file);
  const opened = await openScenario(scenario, playersSeating(scenario), starter);
  if (isRefusal(opened)) warn(opened);
}
