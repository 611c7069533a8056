import { isRefusal } from "../../rules/game.ts";
import { stageExample, type Example } from "../example.ts";
import { t, warn } from "../text.ts";
import { setupOf, startBattle } from "./setup.ts";

function filledIn(key: string, value: unknown): unknown {
  if (key === "author") return game.user.id;
  return typeof value === "string" ? value.replace(/^DOMINOES\S+/, (name) => t(name)) : value;
}

/**
 * Romans against Gauls, on a table of 24 by 18 inches, deployed and waiting for their orders. The field is a drawing,
 * since v13 and v14 keep a scene's background in different places.
 */
export async function loadExampleBattle(): Promise<void> {
  const data = await foundry.utils.fetchJsonWithTimeout("modules/dominoes/assets/orders/example.json");
  const { combat, draft } = await stageExample(JSON.parse(JSON.stringify(data), filledIn) as Example);
  const battle = await startBattle(combat, setupOf(combat, draft));
  if (isRefusal(battle)) warn(battle);
}
