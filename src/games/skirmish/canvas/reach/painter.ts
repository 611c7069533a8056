import { gamesOf, onGames } from "../../../../foundry/registry.ts";
import { report } from "../../../../foundry/text.ts";
import { skirmish } from "../../../../rules/skirmish/game.ts";
import type { Painter } from "../../../../ui/canvas/layer.ts";
import type { ReachOverlay } from "./overlay.ts";

let sheet: PIXI.Container | null = null;
let overlay: ReachOverlay | undefined;

/** The overlay's code loads with the first skirmish. */
async function refresh(): Promise<void> {
  if (!sheet) return;
  if (!overlay && gamesOf(skirmish).some(({ inPlay }) => inPlay)) {
    const { ReachOverlay } = await import("./overlay.ts");
    if (sheet) overlay ??= new ReachOverlay(sheet);
  }
  overlay?.refresh();
}

export function watchReach(): void {
  onGames(() => void refresh().catch(report));
}

/** Draws the picked figure's reach beneath what `board` draws. */
export function withReach(board: Painter): Painter {
  return {
    draw(container) {
      sheet = container.addChild(Object.assign(new PIXI.Container(), { name: "reach" }));
      board.draw(container.addChild(new PIXI.Container()));
      refresh().catch(report);
    },
    tearDown() {
      overlay?.stop();
      overlay = undefined;
      sheet = null;
      board.tearDown();
    },
  };
}
