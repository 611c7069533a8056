import { flagOf } from "../../foundry/flags.ts";
import { report } from "../../foundry/text.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { registerLazyMenu } from "../../ui/shared/menu.ts";

export async function showGallery(games: GameUi[]): Promise<void> {
  const { GalleryWindow } = await import("./gallery.ts");
  await new GalleryWindow(games).render({ force: true });
}

export async function loadScenario(games: GameUi[], file: unknown): Promise<boolean> {
  return (await import("./play.ts")).playFile(games, file);
}

/** Foundry draws a scene again whenever it is changed, and the view should then stay where it is. */
function fitScenes(): void {
  let last: Scene.Implementation | null = null;
  Hooks.on("canvasReady", ({ scene }) => {
    if (scene && scene !== last && flagOf(scene, "fitted")) {
      import("../../foundry/scenario/view.ts").then(({ fitToScreen }) => fitToScreen(scene)).catch(report);
    }
    last = scene;
  });
}

export function registerScenarios(open: () => void): void {
  registerLazyMenu("scenarios", "fa-solid fa-map", async () => ({ show: open }));
  fitScenes();
}
