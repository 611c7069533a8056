import { t, templatePath } from "../../foundry/text.ts";
import { gameNamed, type GameUi } from "../../ui/game-ui.ts";
import { launcher, type Launcher } from "../../ui/launchers.ts";
import { DominoesWindow, type Actions } from "../../ui/shared/window.ts";

interface WelcomeContext {
  games: Launcher[];
  isGM: boolean;
  /** Says who made the translation. */
  note?: string;
}

export class WelcomeWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-welcome",
    window: { title: "DOMINOES.welcome.title" },
    position: { width: 620 },
  };
  static override PARTS = { welcome: { template: templatePath("welcome/welcome") } };

  constructor(readonly games: GameUi[]) {
    super();
  }

  protected override readonly actions: Actions = {
    example: async ({ game }) => {
      // A second click, while the window closes, must not load a second example.
      if (!this.rendered) return;
      await this.close();
      await gameNamed(this.games, game)?.loadExample();
    },
    tour: async () => {
      await this.close();
      await game.tours.get("dominoes.welcome")?.start();
    },
  };

  protected context(): WelcomeContext {
    const translated = game.i18n.lang !== "en" && game.i18n.has("DOMINOES.language.note", false);
    const note = translated ? t("DOMINOES.language.note") : undefined;
    return { games: this.games.map(launcher), isGM: game.user.isGM, note };
  }
}
