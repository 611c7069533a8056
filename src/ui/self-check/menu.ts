import { moduleSocket } from "../../foundry/gaps.ts";
import { settingLabels } from "../../foundry/settings.ts";
import { CHANNEL, tab } from "../../foundry/tab.ts";

/** Foundry wants a window class for a menu. This one only loads the real window. */
class SelfCheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    (await import("./window.ts")).selfCheck.show();
    return this;
  }
}

export function registerSelfCheck(): void {
  game.settings.registerMenu("dominoes", "selfCheck", {
    ...settingLabels("selfCheck"),
    label: "DOMINOES.selfCheck.open",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckMenu,
    restricted: true,
  });
  // The check of the socket needs an answer from another user's tab.
  Hooks.once("ready", () =>
    moduleSocket().on(CHANNEL, (asked) => asked === "time" && moduleSocket().emit(CHANNEL, tab.now())),
  );
}
