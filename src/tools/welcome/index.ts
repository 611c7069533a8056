import { report } from "../../foundry/text.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { registerLazyMenu } from "../../ui/shared/menu.ts";
import type { DominoesWindow } from "../../ui/shared/window.ts";

let latest: Promise<DominoesWindow> | undefined;

function loadWelcome(games: GameUi[]): Promise<DominoesWindow> {
  latest = import("./window.ts").then(({ WelcomeWindow }) => new WelcomeWindow(games));
  return latest;
}

/** The welcome makes way for an example or the gallery, however they are asked for. */
export async function closeWelcome(): Promise<void> {
  await latest?.then((welcome) => welcome.close(), report);
}

async function registerTour(): Promise<void> {
  game.tours.register("dominoes", "welcome", await foundry.nue.Tour.fromJSON("modules/dominoes/assets/tour.json"));
}

async function welcomeOnce(games: GameUi[]): Promise<void> {
  if (!game.user.isGM || game.settings.get("dominoes", "welcomed")) return;
  (await loadWelcome(games)).show();
  await game.settings.set("dominoes", "welcomed", true);
}

export function registerWelcome(games: GameUi[]): void {
  registerLazyMenu("welcome", "fa-solid fa-door-open", () => loadWelcome(games), { restricted: false });
  Hooks.once("setup", () => void registerTour().catch(report));
  Hooks.once("ready", () => void welcomeOnce(games).catch(report));
}
