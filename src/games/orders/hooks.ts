import { looseHooks } from "../../foundry/compat.ts";
import { guardMoves } from "../../foundry/encounter/move-guard.ts";
import { onGames } from "../../foundry/registry.ts";
import { report } from "../../foundry/text.ts";
import { MOVE } from "../../rules/orders/chart.ts";
import type { Unit } from "../../rules/orders/state.ts";
import { registerCards } from "../../ui/chat/cards.ts";
import { registerKey } from "../../ui/shared/keys.ts";
import { generals } from "./autoplay.ts";
import type { LazyBoard } from "./canvas/lazy-board.ts";
import { skipShownDice } from "./chat/dice.ts";
import { ORDERS_CARDS } from "./chat/kinds.ts";
import { endBound, type Battle } from "./documents/battle.ts";
import { marchRules } from "./documents/drags.ts";
import { watchArrivals } from "./documents/placing.ts";
import { watchRevivals } from "./documents/revivals.ts";
import { watchDeletions } from "./documents/world.ts";
import { showFights } from "./fight/shown-view.ts";
import { selected, selectUnitOf } from "./selection.ts";
import { openOrderForm } from "./windows/on-demand.ts";
import { followBattles, showBar } from "./windows/open.ts";
import { takeAction, takeNext } from "./windows/unit-actions.ts";

declare global {
  interface SettingConfig {
    "dominoes.ordersOptions": string;
  }
}

/** `run` is given the selected unit only if it is this user's own. Outside a battle the key passes on. */
function registerBattleKey(action: string, key: string, run: (battle: Battle, unit?: Unit) => boolean): void {
  registerKey(action, key, () => {
    const { battle, unit } = selected();
    if (!battle?.inPlay) return false;
    return run(battle, unit && battle.view.own.includes(unit.side) ? unit : undefined);
  });
}

function registerKeys(): void {
  registerBattleKey("ordersUnit", "KeyU", (battle) => {
    takeNext(battle);
    showBar();
    return true;
  });
  registerBattleKey("ordersActions", "KeyO", () => {
    showBar(true);
    return true;
  });
  registerBattleKey("ordersMove", "KeyV", (battle, unit) => {
    if (unit) takeAction(battle, unit, MOVE).catch(report);
    return !!unit;
  });
  registerBattleKey("ordersWrite", "KeyI", (battle, unit) => {
    if (unit) openOrderForm(battle, unit).catch(report);
    return !!unit;
  });
  registerBattleKey("ordersBound", "KeyJ", (battle) => {
    endBound(battle).catch(report);
    return true;
  });
}

export function registerHooks(board: LazyBoard): void {
  game.settings.register("dominoes", "ordersOptions", { scope: "world", config: false, type: String, default: "{}" });
  onGames(showFights);
  registerCards(ORDERS_CARDS);
  // Dice So Nice asks by the first from its version 6 on, and by the second before that.
  looseHooks.on("diceSoNiceMessagePreProcess", skipShownDice);
  looseHooks.on("diceSoNiceMessageProcessed", skipShownDice);
  registerKeys();
  guardMoves(marchRules);
  watchDeletions();
  watchRevivals();
  watchArrivals();
  onGames(followBattles);
  generals.watch();
  board.watch();
  Hooks.on("controlToken", selectUnitOf);
}
