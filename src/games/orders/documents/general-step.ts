import { breather, nextTask } from "../../../foundry/breather.ts";
import { dragsHeard } from "../../../foundry/encounter/in-flight.ts";
import { tab } from "../../../foundry/tab.ts";
import { isRefusal } from "../../../rules/game.ts";
import type { OrdersCommand } from "../../../rules/orders/commands.ts";
import { general } from "../../../rules/orders/general/general.ts";
import { beginsAlone, sidesToAsk } from "../../../rules/orders/table/asked.ts";
import { knownFacts } from "../../../rules/orders/table/known-facts.ts";
import { takeTurn, type Staff } from "../../../rules/orders/table/turn.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { below } from "../../../rules/random.ts";
import { endBound, type Battle } from "./battle.ts";
import { readWorld } from "./world.ts";

/** Where generals type their pips, the module throws a die for its own. */
function thrownPips({ commands, bound }: OrdersView, side: string): OrdersCommand | undefined {
  const formation = commands.find((each) => each.side === side && each.awaited);
  return formation && { do: "pips", bound, command: formation.id, was: formation.pips, pips: below(6, tab.random) + 1 };
}

function staffOf(battle: Battle, side: string, hasMovedOn: () => boolean): Staff {
  return {
    async think(view) {
      const facts = knownFacts(view, side, readWorld(battle.combat));
      const command = thrownPips(view, side) ?? (await general(view, facts, side, breather()));
      await nextTask();
      // The page went on while it thought. What it chose for a battle that has changed since is dropped.
      return hasMovedOn() ? null : command;
    },
    send: (command) => battle.requestAs([side], command),
    forgiving: true,
  };
}

/** Plays one step for a side that the module runs, with the view and the rights of its player. Says whether to go on. */
export async function playStep(battle: Battle): Promise<boolean> {
  await dragsHeard();
  const latest = battle.entries.at(-1);
  const hasMovedOn = (): boolean => battle.entries.at(-1) !== latest;
  for (const side of sidesToAsk(battle.umpireView)) {
    const outcome = await takeTurn(battle.viewAs([side]), staffOf(battle, side, hasMovedOn));
    if (outcome === true || hasMovedOn()) return true;
    if (!isRefusal(outcome)) continue;
    battle.warn(outcome);
    return false;
  }
  return beginsAlone(battle.view) && endBound(battle);
}
