import { looseHooks } from "../../foundry/compat.ts";
import { guardMoves } from "../../foundry/encounter/move-guard.ts";
import { onGames, plays } from "../../foundry/registry.ts";
import { report } from "../../foundry/text.ts";
import { MOVE } from "../../rules/orders/chart.ts";
import { orders } from "../../rules/orders/game.ts";
import type { Unit } from "../../rules/orders/state.ts";
import { registerCards } from "../../ui/chat/cards.ts";
import { registerKey } from "../../ui/shared/keys.ts";
import type { Board } from "./canvas/board.ts";
import { Grip } from "./canvas/grip.ts";
import { skipShownDice } from "./chat/dice.ts";
import { ORDERS_CARDS } from "./chat/kinds.ts";
import { endBound, shownUnitOfToken, type Battle } from "./documents/battle.ts";
import { marchRules } from "./documents/drags.ts";
import { watchDeletions } from "./documents/world.ts";
import { onSelect, select, selected } from "./selection.ts";
import { openOrderForm } from "./windows/on-demand.ts";
import { followBattles, showPanel } from "./windows/open.ts";
import { nextUnit, takeAction, takeUp } from "./windows/unit-actions.ts";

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
  registerBattleKey("ordersUnit", "KeyU", (battle, unit) => {
    const next = nextUnit(battle.view, unit);
    if (next) takeUp(battle, next);
    showPanel();
    return true;
  });
  registerBattleKey("ordersActions", "KeyO", () => {
    showPanel(true);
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

function watchGrip(grip: Grip): void {
  window.addEventListener("pointerdown", (event) => grip.pointerDown(event), { capture: true });
  window.addEventListener("pointerup", () => grip.pointerUp(), { capture: true });
  window.addEventListener("keydown", () => grip.keyDown(), { capture: true });
  Hooks.on("controlToken", (token, controlled) => grip.controlChanged(token, controlled));
  Hooks.on("updateCombat", (_combat, changed) => {
    if ("turn" in changed || "round" in changed) grip.trackerStepped();
  });
}

/** Nothing is painted unless a battle, the selection, or a token of a battle changes. */
function watchBoard(board: Board): void {
  onSelect(() => board.refresh());
  onGames((running) => {
    if (!running || plays(running, orders)) board.refresh();
  });
  Hooks.on("refreshToken", (token) => board.tokenRefreshed(token));
  Hooks.on("destroyToken", (token) => board.tokenDestroyed(token));
  Hooks.on("sightRefresh", () => board.sightChanged());
  Hooks.on("drawToken", (token) => {
    if (canvas.ready && !token.isPreview) board.refresh();
  });
}

function selectUnitOf(token: Token.Implementation, controlled: boolean): void {
  const found = controlled && shownUnitOfToken(token.document);
  if (found) select(found.battle, found.unit.id);
}

export function registerHooks(board: Board): void {
  game.settings.register("dominoes", "ordersOptions", { scope: "world", config: false, type: String, default: "{}" });
  registerCards(ORDERS_CARDS);
  // Dice So Nice asks by the first from its version 6 on, and by the second before that.
  looseHooks.on("diceSoNiceMessagePreProcess", skipShownDice);
  looseHooks.on("diceSoNiceMessageProcessed", skipShownDice);
  registerKeys();
  guardMoves(marchRules);
  watchDeletions();
  onGames((running) => {
    if (!running || plays(running, orders)) followBattles();
  });
  watchGrip(new Grip());
  watchBoard(board);
  Hooks.on("controlToken", selectUnitOf);
}
