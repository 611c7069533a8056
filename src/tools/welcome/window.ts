import { settingLabels } from "../../foundry/settings.ts";
import { report, templatePath } from "../../foundry/text.ts";
import { GAMES } from "../../ui/games.ts";
import { launcher } from "../../ui/launchers.ts";
import { DominoesWindow, type Actions } from "../../ui/shared/window.ts";

class WelcomeWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-welcome",
    window: { title: "DOMINOES.welcome.title" },
    position: { width: 620 },
  };
  static override PARTS = { welcome: { template: templatePath("welcome/welcome") } };

  protected override readonly actions: Actions = {
    example: ({ game = "" }) => this.rendered && loadExample(game, this),
    tour: async () => {
      await this.close();
      await game.tours.get("dominoes.welcome")?.start();
    },
  };

  protected context(): object {
    return { games: GAMES.map(launcher), isGM: game.user.isGM };
  }
}

let first: WelcomeWindow | undefined;

/** However an example is asked for, the welcome makes way for it. */
export async function loadExample(name: string, welcome = first): Promise<void> {
  await welcome?.close();
  await GAMES.find(({ adapter }) => adapter.game.name === name)?.loadExample();
}

async function registerTour(): Promise<void> {
  game.tours.register("dominoes", "welcome", await foundry.nue.Tour.fromJSON("modules/dominoes/assets/tour.json"));
}

export function registerWelcome(): void {
  game.settings.registerMenu("dominoes", "welcome", {
    ...settingLabels("welcome"),
    label: "DOMINOES.welcome.title",
    icon: "fa-solid fa-door-open",
    type: WelcomeWindow,
    restricted: false,
  });
  Hooks.once("setup", () => void registerTour().catch(report));
  Hooks.once("ready", () => {
    if (!game.user.isGM || game.settings.get("dominoes", "welcomed")) return;
    (first = new WelcomeWindow()).show();
    game.settings.set("dominoes", "welcomed", true).catch(report);
  });
}
