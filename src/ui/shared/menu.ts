import { settingLabels } from "../../foundry/settings.ts";

/** A GM's button in the module's settings, whose window is loaded on first use. */
export function registerLazyMenu(key: string, icon: string, load: () => Promise<{ show(): void }>): void {
  // Foundry wants a window class.
  class LazyMenu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      (await load()).show();
      return this;
    }
  }
  const label = `DOMINOES.${key}.open`;
  game.settings.registerMenu("dominoes", key, { ...settingLabels(key), label, icon, type: LazyMenu, restricted: true });
}
