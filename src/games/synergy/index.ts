import { registerCards } from "../../ui/chat/cards.ts";
import { synergyOutline } from "../../rules/synergy/outline.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { synergyApi } from "./api.ts";
import { CARD_KINDS } from "./chat.ts";
import { registerDie } from "./documents/die.ts";
import { registerHooks } from "./hooks.ts";
import { synergyScreen } from "./screen.ts";
import { registerSettings } from "./settings.ts";
import { trackerMarks } from "./windows/tracker.ts";
import { openTray } from "./windows/tray.ts";

export const synergyUi: GameUi = {
  outline: synergyOutline,
  loadAdapter: async () => (await import("./adapter.ts")).synergyAdapter,
  screen: synergyScreen,
  api: synergyApi,
  icon: "fa-solid fa-link",
  open: openTray,
  tracker: trackerMarks,
  loadExample: async () => (await import("./example.ts")).loadExample(),
  selfChecks: async () => (await import("./self-check.ts")).checks,

  init() {
    registerSettings();
    registerCards(CARD_KINDS);
    registerDie();
    registerHooks();
  },
};
