import { report } from "../../foundry/text.ts";
import { registerLazyMenu } from "../../ui/shared/menu.ts";
import { loadRulesWindow } from "./windows/open-rules.ts";
import { redrawTray } from "./windows/tray.ts";

declare global {
  interface SettingConfig {
    /** The id of the evening whose tray this user has closed, so that a reload does not bring it back. */
    "dominoes.synergyClosed": string;
    /** Where this user last had the tray, and its size. */
    "dominoes.synergyPlace": Partial<foundry.applications.api.ApplicationV2.Position>;
    /** Whether this user wants the tray compact beside a map, and where they last had it so. */
    "dominoes.synergyCompact": boolean;
    "dominoes.synergyCompactPlace": Partial<foundry.applications.api.ApplicationV2.Position>;
    /** The GM's tile events, sealed. They outlast an evening, and do not weigh on its state. */
    "dominoes.synergyEvents": string;
    /** What each level of the stakes carries, kept in the same way. */
    "dominoes.synergyStakes": string;
    /** The text of the level that the stakes stand at, in the clear. */
    "dominoes.synergyAtStake": string;
  }
}

const LISTS = ["synergyEvents", "synergyStakes"] as const;
const EMPTY = "[]";

function tendLists(): void {
  if (game.user.isGM) import("./documents/tend-lists.ts").then((lists) => lists.tendLists()).catch(report);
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
  const kept = { scope: "world", config: false, type: String } as const;
  for (const list of LISTS) game.settings.register("dominoes", list, { ...kept, default: EMPTY, onChange: tendLists });
  game.settings.register("dominoes", "synergyAtStake", { ...kept, default: "", onChange: () => redrawTray() });
  Hooks.once("ready", () => {
    if (LISTS.some((list) => game.settings.get("dominoes", list) !== EMPTY)) tendLists();
  });
  registerLazyMenu("synergyRules", "fa-solid fa-sliders", loadRulesWindow);
}
