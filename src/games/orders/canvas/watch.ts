import { onTerrain } from "../../../foundry/encounter/areas.ts";
import { onGames, plays } from "../../../foundry/registry.ts";
import { ordersOutline } from "../../../rules/orders/outline.ts";
import type { Painter } from "../../../ui/canvas/layer.ts";
import { onIntent, shownIntent } from "../maneuvers/intent.ts";
import { onSelect } from "../selection.ts";
import { Board } from "./board.ts";
import { GhostPainter } from "./ghost.ts";
import { Grip } from "./grip.ts";

function watchGrip(grip: Grip): void {
  window.addEventListener("pointerdown", (event) => grip.pointerDown(event), { capture: true });
  window.addEventListener("pointerup", () => grip.pointerUp(), { capture: true });
  window.addEventListener("keydown", () => grip.keyDown(), { capture: true });
  Hooks.on("controlToken", (token, controlled) => grip.controlChanged(token, controlled));
  Hooks.on("updateCombat", (_combat, changed) => {
    if ("turn" in changed || "round" in changed) grip.trackerStepped();
  });
}

/** Nothing is painted unless a battle, the selection, the zoom, what is hovered or a token of a battle changes. */
function watchBoard(board: Board): void {
  onSelect(() => board.refresh());
  onIntent(() => board.ghostChanged(!!shownIntent()));
  onTerrain(() => board.refresh());
  onGames((running) => {
    if (!running || plays(running, ordersOutline)) board.refresh();
  });
  Hooks.on("refreshToken", (token) => board.tokenRefreshed(token));
  Hooks.on("destroyToken", (token) => board.tokenDestroyed(token));
  Hooks.on("hoverToken", (token, hovered) => board.tokenHovered(token, hovered));
  Hooks.on("sightRefresh", () => board.sightChanged());
  Hooks.on("canvasPan", () => board.panned());
  Hooks.on("drawToken", (token) => {
    if (canvas.ready && !token.isPreview) board.refresh();
  });
  // The marks take no pointer events of their own, which would get in the way of a box selection.
  window.addEventListener("pointermove", (event) => board.pointerMoved(event), { capture: true, passive: true });
}

/** To be called once. */
export function watchedBoard(): Painter {
  const board = new Board();
  const ghost = new GhostPainter();
  watchGrip(new Grip());
  watchBoard(board);
  return {
    draw(container) {
      board.draw(container);
      ghost.draw(container);
    },
    tearDown() {
      board.tearDown();
      ghost.tearDown();
    },
  };
}
