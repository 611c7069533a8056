import { isRefusal } from "../../rules/game.ts";
import { stageExample } from "../example.ts";
import { warn } from "../text.ts";
import { setupOf, startBattle } from "./setup.ts";

/** Romans against Gauls, on a table of 24 by 18 inches, deployed and waiting for their orders. */
export async function loadExampleBattle(): Promise<void> {
  const { combat, draft } = await stageExample("orders");
  const battle = await startBattle(combat, setupOf(combat, draft));
  if (isRefusal(battle)) warn(battle);
}
