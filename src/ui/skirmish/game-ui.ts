import { looseHooks } from "../../foundry/gaps.ts";
import { savedDraft } from "../../foundry/muster.ts";
import { registerPace, runOpponents } from "../../foundry/skirmish/autoplay.ts";
import { reviveByTracker } from "../../foundry/skirmish/casualties.ts";
import type { SkirmishTable } from "../../foundry/skirmish/figures.ts";
import { judgeMove } from "../../foundry/skirmish/moves.ts";
import { onTables, plays, tableOn, tablesOf } from "../../foundry/tables.ts";
import { notify, t } from "../../foundry/text.ts";
import { skirmish } from "../../rules/skirmish/game.ts";
import type { GameUi } from "../game-ui.ts";
import { viewedCombat } from "../launchers.ts";
import { registerKey } from "../shared/keys.ts";
import { loadExample } from "./example.ts";
import { addHudButtons } from "./hud.ts";
import { aimAtToken, currentTable, holdFire, intent, moveOn, tokenControlled } from "./intent.ts";
import { skirmishMode } from "./mode.ts";
import { painter, watchCanvas } from "./painter.ts";
import { SkirmishPanel } from "./panel.ts";
import { SkirmishSetup } from "./setup-window.ts";
import { trackerRows } from "./tracker-rows.ts";
import { selectForced } from "./witness.ts";

let panel: SkirmishPanel | undefined;
let setup: SkirmishSetup | undefined;
const met = new WeakSet<SkirmishTable>();

function showPanel(table: SkirmishTable, focus = false): void {
  panel ??= new SkirmishPanel(table);
  panel.table = table;
  panel.show(focus);
}

function open(combat: Combat.Implementation | null): void {
  const here = tableOn(combat);
  // On an encounter with no game, a GM is offered a new one.
  const table = plays(here, skirmish) && here.open ? here : combat && game.user.isGM ? undefined : currentTable();
  if (table) return showPanel(table, true);
  if (!game.user.isGM) return void notify(t("DOMINOES.skirmish.noGame"));
  if (!setup?.rendered) setup = new SkirmishSetup(combat);
  setup.show(true);
}

/** The panel opens by itself, once, for the GM and the players of a game, and follows the game that is being viewed. */
function followGames(): void {
  const table = currentTable();
  if (!table) return void (panel?.rendered && panel.close());
  const mine = game.user.isGM || table.view.sides.some((side) => side.mine);
  if ((mine && !met.has(table)) || (panel?.rendered && panel.table !== table)) showPanel(table);
  if (!mine || met.has(table)) return;
  met.add(table);
  selectForced(table);
}

/** Foundry's own button to begin an encounter that has been set up as a skirmish starts the skirmish. */
function beginByTracker(combat: Combat.Implementation, { round }: { round?: number | null }): boolean {
  if (!round || combat.round || !game.user.isGM || tableOn(combat) || savedDraft(combat)?.game !== "skirmish")
    return true;
  if (!setup?.rendered) setup = new SkirmishSetup(combat);
  void setup.begin();
  return false;
}

function registerKeys(): void {
  registerKey("skirmish", "KeyK", () => (open(viewedCombat()), true));
  registerKey("aim", "KeyF", () => aimAtToken(canvas.tokens?.hover) || aimAtToken([...game.user.targets][0]));
  registerKey("holdFire", "KeyH", () => holdFire());
  registerKey("reveal", "KeyG", () => moveOn());
  registerKey("undoSkirmish", "KeyZ", () => !!currentTable()?.undo());
}

export const skirmishUi: GameUi = {
  mode: skirmishMode,
  icon: "fa-solid fa-crosshairs",
  open,
  loadExample,
  painter,
  tracker(combat) {
    const table = tableOn(combat);
    return plays(table, skirmish) && table.open ? trackerRows(table) : null;
  },
  init() {
    registerPace();
    registerKeys();
    watchCanvas();
    onTables(followGames);
    onTables(runOpponents);
    Hooks.on("renderCombatTracker", () => game.ready && followGames());
    Hooks.on("canvasReady", () => tablesOf(skirmish).forEach(selectForced));
    Hooks.on("controlToken", tokenControlled);
    Hooks.on("preUpdateCombat", beginByTracker);
    Hooks.on("preUpdateCombatant", reviveByTracker);
    looseHooks.on(
      "preMoveToken",
      (token: TokenDocument.Implementation, { passed, pending }: TokenDocument.MovementOperation) =>
        judgeMove(token, passed.waypoints, pending.waypoints, intent.override),
    );
    Hooks.on("updateToken", () => panel?.redraw());
    Hooks.on("renderTokenHUD", (hud, element) => hud.object && addHudButtons(hud.object.document, element));
    Hooks.on("targetToken", (user, token, targeted) => {
      // The target is let go again, so that another weapon can be aimed at it in the same way.
      if (user.isSelf && targeted && aimAtToken(token))
        queueMicrotask(() => token.setTarget(false, { releaseOthers: false }));
    });
  },
};
