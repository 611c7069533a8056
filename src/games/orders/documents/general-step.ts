import { breather, nextTask } from "../../../foundry/breather.ts";
import { dragsHeard } from "../../../foundry/encounter/in-flight.ts";
import type { OrdersCommand } from "../../../rules/orders/commands.ts";
import { general } from "../../../rules/orders/general/general.ts";
import { beginsAlone, sidesToAsk } from "../../../rules/orders/table/asked.ts";
import { knownFacts } from "../../../rules/orders/table/known-facts.ts";
import { endBound, type Battle } from "./battle.ts";
import { readWorld } from "./world.ts";

/** The GM is told of a refusal, unless it came of the battle having moved on meanwhile. */
async function send(battle: Battle, side: string, command: OrdersCommand): Promise<boolean> {
  const latest = battle.entries.at(-1);
  const refusal = await battle.requestAs([side], command);
  if (!refusal || battle.entries.at(-1) !== latest) return true;
  battle.warn(refusal);
  return false;
}

/** Plays one step for a side that the module runs, with the view and the rights of its player. Says whether to go on. */
export async function playStep(battle: Battle): Promise<boolean> {
  await dragsHeard();
  const latest = battle.entries.at(-1);
  const facts = readWorld(battle.combat);
  for (const side of sidesToAsk(battle.umpireView)) {
    const view = battle.viewAs([side]);
    const command = await general(view, knownFacts(view, side, facts), side, breather());
    await nextTask();
    // The page went on while it thought. What it chose for a battle that has changed since is dropped.
    if (battle.entries.at(-1) !== latest) return true;
    if (command) return send(battle, side, command);
  }
  return beginsAlone(battle.view) && endBound(battle);
}
