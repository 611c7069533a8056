import { applyTheme } from "../interface/table-bar.ts";
import { setLanguage } from "./i18n.ts";
import { session } from "./session.ts";
import { settings } from "./settings.ts";

/** The choices are English and the languages of the active packages. The table's own texts are English alone. */
function registerLanguage(): void {
  const offered = (session.moduleActive && session.manifest.languages) || [];
  const choices = { en: "English", ...Object.fromEntries(offered.map(({ lang, name = lang }) => [lang, name])) };
  settings.register("core", "language", {
    name: "Language Preference",
    config: true,
    type: String,
    choices,
    default: "en",
    requiresReload: true,
  });
  const chosen = String(settings.get("core", "language"));
  setLanguage(chosen in choices ? chosen : "en");
}

export function registerCoreSettings(): void {
  registerLanguage();
  const flag = { type: Boolean, config: true };
  settings.register("core", "noCanvas", {
    ...flag,
    name: "Disable the Game Canvas",
    default: false,
    requiresReload: true,
  });
  settings.register("core", "tokenAutoRotate", {
    ...flag,
    name: "Automatic Token Rotation",
    scope: "world",
    default: true,
  });
  settings.register("table", "motion", {
    ...flag,
    name: "Animate Tokens and the View",
    default: !matchMedia("(prefers-reduced-motion)").matches,
  });
  settings.register("table", "quality", {
    name: "Map Quality",
    hint: "Plain is much faster on a computer with no graphics card.",
    config: true,
    type: String,
    choices: { full: "Full", plain: "Plain", draft: "Draft (for tests)" },
    default: navigator.webdriver ? "plain" : "full",
    requiresReload: true,
  });
  settings.register("core", "uiConfig", {
    default: { colorScheme: { applications: "dark", interface: "dark" } },
    onChange: applyTheme,
  });
  settings.register("core", "combatTrackerConfig", {
    scope: "world",
    default: { skipDefeated: false, turnMarker: { enabled: true } },
  });
  settings.register("core", "diceConfiguration", { default: {} });
  settings.register("core", "gridDiagonals", { scope: "world", default: 0 });
  settings.register("core", "keybindings", { default: {} });
  settings.register("core", "tourProgress", { default: {} });
  if (session.generation === 14) settings.register("core", "messageMode", { default: "public" });
  else settings.register("core", "rollMode", { default: "publicroll" });
}
