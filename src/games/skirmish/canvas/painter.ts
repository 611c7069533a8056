import { onTerrain } from "../../../foundry/encounter/areas.ts";
import { gamesOf, onGames } from "../../../foundry/registry.ts";
import { report } from "../../../foundry/text.ts";
import { skirmishOutline } from "../../../rules/skirmish/outline.ts";
import type { Painter } from "../../../ui/canvas/layer.ts";
import type { RunningSkirmish } from "../documents/figures.ts";
import type { Boards } from "./boards.ts";

let root: PIXI.Container | null = null;
let boards: Boards | null = null;
let due = false;

function isOnCanvas({ combat }: RunningSkirmish): boolean {
  return !!combat?.combatants.some(({ sceneId }) => sceneId === canvas.scene?.id);
}

async function load(): Promise<void> {
  const { Boards } = await import("./boards.ts");
  if (!root || boards) return;
  boards = new Boards(root);
  redraw();
}

function redraw(): void {
  if (!root) return;
  const here = gamesOf(skirmishOutline).filter(isOnCanvas);
  if (boards) boards.redraw(here);
  else if (here.length) load().catch(report);
}

/** An aim also lets go of one token and selects the next. One drawing serves all three, before the same frame. */
function redrawOnce(): void {
  if (due) return;
  due = true;
  Promise.resolve()
    .then(() => {
      due = false;
      redraw();
    })
    .catch(report);
}

/** What draws a skirmish is loaded when a scene first has one. */
export const painter: Painter = {
  draw(container) {
    root = container;
    redraw();
  },
  tearDown() {
    boards?.destroy();
    root = boards = null;
  },
};

export function watchBoards(): void {
  onGames(redrawOnce);
  onTerrain(redraw);
  Hooks.on("refreshToken", (token) => boards?.follow(token));
  Hooks.on("hoverToken", (token, hovered) => boards?.hover(token, hovered));
  Hooks.on("sightRefresh", () => boards?.followAll());
  Hooks.on("canvasPan", () => boards?.followPan());
}
