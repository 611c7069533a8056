import { registerLazyMenu } from "../../ui/shared/menu.ts";
import { loadRulesWindow } from "./windows/open-rules.ts";

declare global {
  interface SettingConfig {
    /** The id of the evening whose tray this user has closed, so that a reload does not bring it back. */
    "dominoes.synergyClosed": string;
    /** Where this user last had the tray, and its size. */
    "dominoes.synergyPlace": Partial<foundry.applications.api.ApplicationV2.Position>;
    /** Whether this user wants the tray compact beside a map, and where they last had it so. */
    "dominoes.synergyCompact": boolean;
    "dominoes.synergyCompactPlace": Partial<foundry.applications.api.ApplicationV2.Position>;
    /** The GM's tile events, as JSON. They outlast an evening, and do not weigh on its state. */
    "dominoes.synergyEvents": string;
    /** What each level of the stakes carries, kept in the same way. */
    "dominoes.synergyStakes": string;
  }
}

export function registerSettings(): void {
  game.settings.register("dominoes", "synergyClosed", { scope: "client", config: false, type: String, default: "" });
  game.settings.register("dominoes", "synergyPlace", { scope: "client", config: false, type: Object, default: {} });
  game.settings.register("dominoes", "synergyCompact", {
    scope: "client",
    config: false,
    type: Boolean,
    default: true,
  });
  game.settings.register("dominoes", "synergyCompactPlace", {
    scope: "client",
    config: false,
    type: Object,
    default: {},
  });
  game.settings.register("dominoes", "synergyEvents", { scope: "world", config: false, type: String, default: "[]" });
  game.settings.register("dominoes", "synergyStakes", { scope: "world", config: false, type: String, default: "[]" });
  registerLazyMenu("synergyRules", "fa-solid fa-sliders", loadRulesWindow);
}
