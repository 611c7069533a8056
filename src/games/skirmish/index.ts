import { isDragging } from "../../foundry/encounter/map.ts";
import { registerPace, runOpponents } from "./documents/autoplay.ts";
import { reviveByTracker } from "./documents/casualties.ts";
import type { RunningSkirmish } from "./documents/figures.ts";
import { watchFigureMoves } from "./documents/moves.ts";
import { onGames, plays, gameOn, gamesOf } from "../../foundry/registry.ts";
import { notify, t } from "../../foundry/text.ts";
import { skirmish } from "../../rules/skirmish/game.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { viewedCombat } from "../../ui/launchers.ts";
import { registerKey } from "../../ui/shared/keys.ts";
import { loadExample } from "./example.ts";
import { addHudButtons } from "./canvas/hud.ts";
import { aimAtToken, currentTable, holdFire, intentOf, moveOn, tableOnScene, tokenControlled } from "./intent.ts";
import { skirmishAdapter } from "./adapter.ts";
import { painter, watchCanvas } from "./canvas/painter.ts";
import { SkirmishPanel } from "./windows/panel.ts";
import { showSetup } from "./windows/show-setup.ts";
import { trackerRows } from "./windows/tracker-rows.ts";
import { selectForced } from "./on-entry.ts";

let panel: SkirmishPanel | undefined;
const met = new WeakSet<RunningSkirmish>();

function showPanel(running: RunningSkirmish, focus = false): void {
  panel ??= new SkirmishPanel(running);
  panel.running = running;
  panel.show(focus);
}

/** A GM is shown only a game of the encounter or scene in view, and is otherwise offered a new one. */
function tableToOpen(combat: Combat.Implementation | null): RunningSkirmish | undefined {
  const here = gameOn(combat);
  if (plays(here, skirmish) && here.open) return here;
  if (!game.user.isGM) return currentTable();
  return combat ? undefined : tableOnScene();
}

function open(combat: Combat.Implementation | null): void {
  const running = tableToOpen(combat);
  if (running) showPanel(running, true);
  else if (game.user.isGM) showSetup(combat);
  else notify(t("DOMINOES.skirmish.noGame"));
}

/** The panel opens by itself, once, for the GM and the players of a game, and follows the game that is being viewed. */
function followGames(): void {
  const running = currentTable();
  if (!running) return void (panel?.rendered && panel.close());
  const mine = game.user.isGM || running.view.sides.some((side) => side.mine);
  if ((mine && !met.has(running)) || (panel?.rendered && panel.running !== running)) showPanel(running);
  if (!mine || met.has(running)) return;
  met.add(running);
  selectForced(running);
}

/** In mid-drag the key is Foundry's, for a waypoint. */
function aimByKey(): boolean {
  if (isDragging()) return false;
  return aimAtToken(canvas.tokens?.hover) || aimAtToken([...game.user.targets][0]);
}

function registerKeys(): void {
  registerKey("skirmish", "KeyK", () => (open(viewedCombat()), true));
  registerKey("aim", "KeyF", aimByKey);
  registerKey("holdFire", "KeyH", () => holdFire());
  registerKey("reveal", "KeyG", () => moveOn());
  registerKey("undoSkirmish", "KeyZ", () => !!currentTable()?.undo());
}

export const skirmishUi: GameUi = {
  adapter: skirmishAdapter,
  screen: skirmishAdapter,
  icon: "fa-solid fa-crosshairs",
  open,
  loadExample,
  painter,
  tracker(combat) {
    const running = gameOn(combat);
    return plays(running, skirmish) && running.open ? trackerRows(running) : null;
  },
  init() {
    registerPace();
    registerKeys();
    watchCanvas();
    onGames(followGames);
    onGames(runOpponents);
    Hooks.on("renderCombatTracker", () => game.ready && followGames());
    Hooks.on("canvasReady", () => gamesOf(skirmish).forEach(selectForced));
    Hooks.on("controlToken", tokenControlled);
    Hooks.on("preUpdateCombatant", reviveByTracker);
    watchFigureMoves((running) => intentOf(running).override);
    Hooks.on("updateToken", () => panel?.redraw());
    Hooks.on("renderTokenHUD", (hud, element) => hud.object && addHudButtons(hud.object.document, element));
    Hooks.on("targetToken", (user, token, targeted) => {
      // The target is let go again, so that another weapon can be aimed at it in the same way.
      if (user.isSelf && targeted && aimAtToken(token))
        queueMicrotask(() => token.setTarget(false, { releaseOthers: false }));
    });
  },
};
