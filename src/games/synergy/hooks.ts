import { looseHooks } from "../../foundry/compat.ts";
import { onGames } from "../../foundry/registry.ts";
import { registerKey } from "../../ui/shared/keys.ts";
import { dominoCommand } from "./chat-command.ts";
import { clearAfterCombat } from "./documents/after-combat.ts";
import { onBonusTyped } from "./documents/typed-bonus.ts";
import { SHEET_ANSWERS } from "./documents/sheet-answer.ts";
import { promptIfCalled } from "./windows/open-call.ts";
import { annotateSheetCard, holdSheetRolls } from "./sheet/hooks.ts";
import { callTurn } from "./windows/tracker.ts";
import { actInTray, drawOrNextEnd, greet, redrawTray, rememberClosed, toggleTray } from "./windows/tray.ts";

/** What the tray shows of the world beside the game: whose turn it is, who is rolling, the roll mode and the pause. */
const SHOWN_IN_TRAY = [
  "updateCombat",
  "deleteCombat",
  "updateCombatant",
  "deleteCombatant",
  "canvasReady",
  "deleteScene",
  "controlToken",
  "updateToken",
  "updateActor",
  "updateUser",
  "clientSettingChanged",
  "pauseGame",
];

export function registerHooks(): void {
  Hooks.on("chatMessage", dominoCommand);
  Hooks.on("deleteCombat", clearAfterCombat);
  Hooks.on("combatTurnChange", callTurn);
  looseHooks.on("dnd5e.postRollConfiguration", holdSheetRolls);
  looseHooks.on("dnd5e.renderChatMessage", annotateSheetCard);
  looseHooks.on("closeTrayWindow", rememberClosed);
  for (const hook of SHOWN_IN_TRAY) looseHooks.on(hook, redrawTray);
  for (const [hook, listener] of Object.entries(SHEET_ANSWERS)) looseHooks.on(hook, listener);
  onBonusTyped(redrawTray);
  onGames(greet);
  onGames(promptIfCalled);

  registerKey("synergyTray", "KeyY", toggleTray);
  registerKey("synergyDraw", "KeyX", drawOrNextEnd);
  registerKey("synergyBest", "KeyB", () => actInTray("best"));
  registerKey("synergyLoose", "KeyL", () => actInTray("loose"));
}
