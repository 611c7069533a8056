import { skirmishOutline } from "../../rules/skirmish/outline.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { skirmishApi } from "./api.ts";
import { painter } from "./canvas/painter.ts";
import { withReach } from "./canvas/reach/painter.ts";
import { skirmishOn } from "./current-game.ts";
import { registerHooks } from "./hooks.ts";
import { skirmishScreen } from "./screen.ts";
import { registerSheetSettings } from "./sheets/settings.ts";
import { showEncounter } from "./windows/lazy.ts";
import { openSkirmish } from "./windows/show-bar.ts";
import { trackerRows } from "./windows/tracker-rows.ts";

export const skirmishUi: GameUi = {
  outline: skirmishOutline,
  loadAdapter: async () => (await import("./adapter.ts")).skirmishAdapter,
  screen: skirmishScreen,
  icon: "fa-solid fa-crosshairs",
  init() {
    registerSheetSettings();
    registerHooks();
  },
  open: openSkirmish,
  openEncounter: showEncounter,
  painter: withReach(painter),
  api: skirmishApi({ open: openSkirmish }),
  loadExample: async () => (await import("./example.ts")).loadExample(),
  forceList: async () => (await import("./force-list.ts")).forceList,
  wargame: async () => (await import("./wargame.ts")).wargame,
  selfChecks: async () => (await import("./self-check.ts")).checks,
  tracker(combat) {
    const running = skirmishOn(combat);
    return running ? trackerRows(running) : null;
  },
};
