import { registerLazyMenu } from "../../../ui/shared/menu.ts";

declare global {
  interface SettingConfig {
    "dominoes.sheetPaths": string;
    "dominoes.ownPresets": string;
  }
}

/** Both hold JSON, and are edited in the windows that use them. */
export function registerSheetSettings(): void {
  for (const key of ["sheetPaths", "ownPresets"] as const) {
    game.settings.register("dominoes", key, { scope: "world", config: false, type: String, default: "" });
  }
  if (game.system.id === "dnd5e") return;
  registerLazyMenu("sheetAttributes", "fa-solid fa-address-card", async () => {
    const { PathsWindow } = await import("./paths-window.ts");
    return new PathsWindow();
  });
}
