import { openScenario } from "../../foundry/scenario/open.ts";
import { likelySeating, type Seating } from "../../foundry/scenario/seating.ts";
import { warn } from "../../foundry/text.ts";
import { isRefusal } from "../../rules/game.ts";
import { checkScenario, readScenario } from "../../rules/scenario/read.ts";
import type { Scenario } from "../../rules/scenario/schema.ts";
import { gameNamed, type GameUi } from "../../ui/game-ui.ts";

/** Makes the scenario's scene and starts its game. Says whether it did. */
export async function play(games: GameUi[], scenario: Scenario, seating: Seating): Promise<boolean> {
  const wargame = await gameNamed(games, scenario.game)?.wargame?.();
  const opened = await openScenario(scenario, seating, wargame?.starter);
  if (isRefusal(opened)) warn(opened);
  return !isRefusal(opened);
}

/** Makes the scenario's scene and opens its set-up. Says whether it did. */
export async function setUp(games: GameUi[], scenario: Scenario, seating: Seating): Promise<boolean> {
  const opened = await openScenario(scenario, seating);
  if (isRefusal(opened)) warn(opened);
  else gameNamed(games, scenario.game)?.open(opened);
  return !isRefusal(opened);
}

/** For the API, which is given a file's text or its data. */
export async function playFile(games: GameUi[], file: unknown): Promise<boolean> {
  const scenario = typeof file === "string" ? readScenario(file) : checkScenario(file);
  if (!isRefusal(scenario)) return play(games, scenario, likelySeating(scenario));
  warn(scenario);
  return false;
}
