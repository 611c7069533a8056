import { gamesOf, onGames } from "../../../../foundry/registry.ts";
import { report } from "../../../../foundry/text.ts";
import { skirmishOutline } from "../../../../rules/skirmish/outline.ts";
import type { Painter } from "../../../../ui/canvas/layer.ts";
import type { ReachOverlay } from "./overlay.ts";

let sheets: [below: PIXI.Container, above: PIXI.Container] | null = null;
let overlay: ReachOverlay | undefined;

/** The overlay's code loads with the first skirmish. */
async function refresh(): Promise<void> {
  if (!sheets) return;
  if (!overlay && gamesOf(skirmishOutline).some(({ inPlay }) => inPlay)) {
    const { ReachOverlay } = await import("./overlay.ts");
    if (sheets) overlay ??= new ReachOverlay(...sheets);
  }
  overlay?.refreshSoon();
}

/** Outlines the picked figure's area weapon around a target, or around none. */
export function showArea(target: TokenDocument.Implementation | undefined): void {
  overlay?.showArea(target);
}

export function watchReach(): void {
  onGames(() => void refresh().catch(report));
}

/** Draws the picked figure's zones beneath what `board` draws, and its targets' marks on top. */
export function withReach(board: Painter): Painter {
  return {
    draw(container) {
      const sheet = (name: string): PIXI.Container => container.addChild(Object.assign(new PIXI.Container(), { name }));
      const below = sheet("reach");
      board.draw(sheet("board"));
      sheets = [below, sheet("reach")];
      refresh().catch(report);
    },
    tearDown() {
      overlay?.stop();
      overlay = undefined;
      sheets = null;
      board.tearDown();
    },
  };
}
