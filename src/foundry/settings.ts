import type { Person } from "../rules/game.ts";
import { LOOKS, type Look } from "../rules/tiles/pips.ts";

const REVEAL_MODES = ["sound", "silent", "instant"] as const;

declare global {
  interface SettingConfig {
    "dominoes.look": Look;
    "dominoes.playerView": boolean;
    "dominoes.alert": boolean;
    "dominoes.reveal": (typeof REVEAL_MODES)[number];
    "dominoes.welcomed": boolean;
  }
}

/** The name and hint of the setting or menu with this key. */
export function settingLabels(key: string): { name: string; hint: string } {
  return { name: `DOMINOES.settings.${key}.name`, hint: `DOMINOES.settings.${key}.hint` };
}

/** The settings that all three games share. `redraw` is called when one of them changes what is shown. */
export function registerSettings(redraw: () => void): void {
  const mine = { scope: "client", config: true, onChange: redraw } as const;
  game.settings.register("dominoes", "look", {
    ...settingLabels("look"),
    ...mine,
    type: String,
    choices: Object.fromEntries(LOOKS.map((look) => [look, `DOMINOES.looks.${look}`])),
    default: "ivory",
  });
  game.settings.register("dominoes", "alert", { ...settingLabels("alert"), ...mine, type: Boolean, default: true });
  game.settings.register("dominoes", "reveal", {
    ...settingLabels("reveal"),
    ...mine,
    type: String,
    choices: Object.fromEntries(REVEAL_MODES.map((mode) => [mode, `DOMINOES.show.mode.${mode}`])),
    default: "sound",
  });
  game.settings.register("dominoes", "playerView", {
    ...settingLabels("playerView"),
    ...mine,
    type: Boolean,
    default: false,
  });
  game.settings.register("dominoes", "welcomed", { scope: "world", config: false, type: Boolean, default: false });
}

export function currentLook(): Look {
  return LOOKS.find((look) => look === game.settings.get("dominoes", "look")) ?? "ivory";
}

/** Whose eyes this screen has. A GM who plays a side can take a player's view. */
export function viewer(): Person {
  return { id: game.user.id, gm: game.user.isGM && !game.settings.get("dominoes", "playerView") };
}
