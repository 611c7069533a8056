import { isDragging } from "../../foundry/encounter/map.ts";
import { onTerrain } from "../../foundry/encounter/areas.ts";
import { gamesOf, onGames } from "../../foundry/registry.ts";
import { skirmishOutline } from "../../rules/skirmish/outline.ts";
import { registerCards } from "../../ui/chat/cards.ts";
import { viewedCombat } from "../../ui/launchers.ts";
import { registerPace } from "../../ui/opponent/pace.ts";
import { registerKey } from "../../ui/shared/keys.ts";
import { opponents } from "./autoplay.ts";
import { addHudButtons } from "./canvas/hud.ts";
import { watchBoards } from "./canvas/painter.ts";
import { showReveals } from "./canvas/reveals.ts";
import { watchReach } from "./canvas/reach/painter.ts";
import { CARD_KINDS } from "./chat/kinds.ts";
import { aimAtToken, holdFire, moveOn, selectForced, tokenControlled } from "./controls.ts";
import { frontSkirmish } from "./current-game.ts";
import { reviveByTracker, standUpByStatus } from "./documents/casualties.ts";
import type { RunningSkirmish } from "./documents/figures.ts";
import { watchFigureMoves } from "./documents/moves.ts";
import { intentOf } from "./ui-state.ts";
import { followGames, openSkirmish, redrawBar } from "./windows/show-bar.ts";

function openByKey(): boolean {
  openSkirmish(viewedCombat());
  return true;
}

/** In mid-drag the key is Foundry's, for a waypoint. */
function aimByKey(): boolean {
  if (isDragging()) return false;
  return aimAtToken(canvas.tokens?.hover) || aimAtToken([...game.user.targets][0]);
}

function undoByKey(running: RunningSkirmish): boolean {
  void running.undo();
  return true;
}

/** With no skirmish in front, the key passes on. */
function inCurrentGame(act: (running: RunningSkirmish) => boolean): () => boolean {
  return () => {
    const running = frontSkirmish();
    return !!running && act(running);
  };
}

/** The target is let go again, so that another weapon can be aimed at it in the same way. */
function aimByTargeting(user: User.Implementation, token: Token.Implementation, targeted: boolean): void {
  if (!user.isSelf || !targeted) return;
  const aimed = aimAtToken(token);
  if (aimed) queueMicrotask(() => token.setTarget(false, { releaseOthers: false }));
}

function registerKeys(): void {
  registerKey("skirmish", "KeyK", openByKey);
  registerKey("aim", "KeyF", aimByKey);
  registerKey("holdFire", "KeyH", inCurrentGame(holdFire));
  registerKey("reveal", "KeyG", inCurrentGame(moveOn));
  registerKey("undoSkirmish", "KeyZ", inCurrentGame(undoByKey));
}

function watchCanvas(): void {
  watchBoards();
  Hooks.on("canvasReady", () => gamesOf(skirmishOutline).forEach(selectForced));
  Hooks.on("controlToken", tokenControlled);
  Hooks.on("targetToken", aimByTargeting);
  Hooks.on("renderTokenHUD", (hud, element) => hud.object && addHudButtons(hud.object.document, element));
}

function watchBar(): void {
  onGames(followGames);
  Hooks.on("updateToken", redrawBar);
  Hooks.on("canvasReady", redrawBar);
  onTerrain(redrawBar);
}

/** An edit to a figure's token or tracker row becomes a command. */
function watchDocuments(): void {
  Hooks.on("preUpdateCombatant", reviveByTracker);
  Hooks.on("preDeleteActiveEffect", standUpByStatus);
  watchFigureMoves((running) => intentOf(running).override);
}

export function registerHooks(): void {
  onGames(showReveals);
  registerCards(CARD_KINDS);
  registerKeys();
  watchCanvas();
  watchReach();
  watchBar();
  watchDocuments();
  registerPace();
  opponents.watch();
}
