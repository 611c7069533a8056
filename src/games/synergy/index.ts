import { looseHooks } from "../../foundry/compat.ts";
import { settingLabels, viewer } from "../../foundry/settings.ts";
import { dominoCommand } from "./chat/command.ts";
import { registerDie } from "./documents/die.ts";
import { registerCarrying } from "./documents/dnd5e.ts";
import { loadEvening } from "./example.ts";
import { clearAfterCombat, synergyAdapter } from "./adapter.ts";
import { seatOf, runningEvening } from "./documents/evening.ts";
import { registerTileEvents } from "./documents/tile-events.ts";
import { sentence } from "./documents/words.ts";
import { onGames, plays } from "../../foundry/registry.ts";
import { putAway } from "../../foundry/lifecycle.ts";
import { notify, report, t, warn } from "../../foundry/text.ts";
import type { Entry } from "../../referee/stored.ts";
import { refuse } from "../../rules/game.ts";
import { synergy, type Synergy } from "../../rules/synergy/game.ts";
import { without, type Tile } from "../../rules/tiles/tile.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { announce } from "../../ui/shared/announce.ts";
import { confirmed } from "../../ui/shared/confirm.ts";
import { registerKey } from "../../ui/shared/keys.ts";
import type { ActionName } from "./windows/actions.ts";
import { openRules, RulesWindow } from "./windows/rules-window.ts";
import { callTurn, trackerMarks } from "./windows/tracker.ts";
import { TrayWindow } from "./windows/tray-window.ts";

declare global {
  interface SettingConfig {
    /** The id of the evening whose tray this user has closed, so that a reload does not bring it back. */
    "dominoes.synergyClosed": string;
    /** Where this user last had the tray, and its size. */
    "dominoes.synergyPlace": Partial<foundry.applications.api.ApplicationV2.Position>;
  }
}

let tray: TrayWindow | undefined;
let greeted: string | undefined;

function markClosed(id: string): void {
  void game.settings.set("dominoes", "synergyClosed", id);
}

function openTray(): TrayWindow | undefined {
  if (!runningEvening()) {
    if (game.user.isGM) openRules();
    else warn(refuse("DOMINOES.synergy.refusal.notRunning"));
    return undefined;
  }
  markClosed("");
  tray ??= new TrayWindow({ position: game.settings.get("dominoes", "synergyPlace") });
  tray.show();
  return tray;
}

/** The tray opens for everyone when an evening starts, and after a reload for anyone who owes a drawn tile. */
function greet(): void {
  const evening = runningEvening();
  if (!evening || evening.id === greeted) return;
  greeted = evening.id;
  if (game.settings.get("dominoes", "synergyClosed") !== evening.id || seatOf(evening, game.user.id).draws.length)
    openTray();
}

function tell({ events, by }: Entry<Synergy>): void {
  for (const event of events) {
    if (event.type === "blocked" && game.user.isGM) notify(t("DOMINOES.synergy.board.blocked"));
    const said = sentence(event, by, viewer());
    if (said) announce(said);
  }
}

function pickUp(tile: Tile, place: string): void {
  const evening = runningEvening();
  const user = place.replace("hand-", "");
  if (!evening) return;
  if (user !== game.user.id && !evening.view.gm) return warn(refuse("DOMINOES.synergy.refusal.notYours"));
  if (!without(seatOf(evening, user).playable, tile)) return warn(refuse("DOMINOES.synergy.refusal.holding"));
  openTray()?.enter("pick", { user, tile }).catch(report);
}

function registerKeys(): void {
  const act = (name: ActionName): boolean => {
    if (!runningEvening()) return false;
    (tray?.isOpen ? tray : openTray())?.enter(name).catch(report);
    return true;
  };
  registerKey("synergyTray", "KeyY", () => !!(tray?.isOpen ? tray.close() : openTray()));
  registerKey("synergyDraw", "KeyX", () => (!!tray?.isOpen && tray.focusNextEnd()) || act("draw"));
  registerKey("synergyBest", "KeyB", () => act("best"));
  registerKey("synergyLoose", "KeyL", () => act("loose"));
}

export const synergyUi: GameUi = {
  adapter: synergyAdapter,
  screen: { ...synergyAdapter, pickUp },
  icon: "fa-solid fa-link",
  open: openTray,
  tracker: trackerMarks,

  init() {
    game.settings.register("dominoes", "synergyClosed", { scope: "client", config: false, type: String, default: "" });
    game.settings.register("dominoes", "synergyPlace", { scope: "client", config: false, type: Object, default: {} });
    game.settings.registerMenu("dominoes", "synergyRules", {
      ...settingLabels("synergyRules"),
      label: "DOMINOES.synergy.rules.title",
      icon: "fa-solid fa-sliders",
      type: RulesWindow,
      restricted: true,
    });
    registerTileEvents();
    registerDie();
    registerCarrying();
    registerKeys();
    Hooks.on("chatMessage", dominoCommand);
    Hooks.on("deleteCombat", clearAfterCombat);
    Hooks.on("combatTurnChange", callTurn);
    looseHooks.on("closeTrayWindow", () => markClosed(runningEvening()?.id ?? ""));
    onGames((evening, fresh) => {
      greet();
      if (plays(evening, synergy)) (fresh as Entry<Synergy>[]).forEach(tell);
    });
  },

  async loadExample() {
    const running = runningEvening();
    if (running) {
      const sure = await confirmed("DOMINOES.synergy.status.putAway", t("DOMINOES.synergy.ask.putAway"));
      if (!sure || !(await putAway(running))) return;
    }
    await loadEvening();
  },
};
