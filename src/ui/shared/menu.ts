import { settingLabels } from "../../foundry/settings.ts";

interface MenuOptions {
  /** The language key of the button's text. */
  label?: string;
  /** Only for a GM. */
  restricted?: boolean;
}

/** A button in the module's settings, whose window is loaded on first use. */
export function registerLazyMenu(
  key: string,
  icon: string,
  load: () => Promise<{ show(): void }>,
  { label = `DOMINOES.${key}.open`, restricted = true }: MenuOptions = {},
): void {
  // Foundry wants a window class.
  class LazyMenu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      (await load()).show();
      return this;
    }
  }
  game.settings.registerMenu("dominoes", key, { ...settingLabels(key), label, icon, type: LazyMenu, restricted });
}
