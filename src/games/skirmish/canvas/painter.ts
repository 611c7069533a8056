import type { RunningSkirmish } from "../documents/figures.ts";
import { onGames, gamesOf } from "../../../foundry/registry.ts";
import { skirmish } from "../../../rules/skirmish/game.ts";
import type { Painter } from "../../../ui/canvas/layer.ts";
import { Board } from "./board.ts";
import { holdCard } from "./flip.ts";
import { aimAtToken } from "../intent.ts";
import { hideOdds } from "./odds-card.ts";

/** Foundry's own measure of a double click. */
const DOUBLE_CLICK_MILLISECONDS = 250;

let lastAim: { token: string; at: number } | undefined;
let root: PIXI.Container | null = null;
const boards = new Map<RunningSkirmish, Board>();

function redraw(): void {
  if (!root) return;
  const here = gamesOf(skirmish).filter(({ combat }) =>
    combat?.combatants.some(({ sceneId }) => sceneId === canvas.scene?.id),
  );
  for (const [running, board] of boards) if (!here.includes(running) && boards.delete(running)) board.destroy();
  for (const running of here) {
    const board = boards.get(running) ?? new Board(running, root.addChild(new PIXI.Container()));
    boards.set(running, board);
    board.redraw();
  }
}

/** A click in the middle of a legal target aims one weapon at it, as does a double click. Its rim still selects and drags. */
function aimByClick(event: PIXI.FederatedPointerEvent): void {
  const token = canvas.tokens?.hover;
  if (!token || !root || event.button !== 0) return;
  const { x, y } = event.getLocalPosition(root);
  const offCenter = Math.hypot((x - token.center.x) / token.w, (y - token.center.y) / token.h);
  // Pixi stamps an event when it handles it, which a busy frame delays.
  const at = "timeStamp" in event.nativeEvent ? event.nativeEvent.timeStamp : event.timeStamp;
  const repeated = lastAim?.token === token.id && at - lastAim.at < DOUBLE_CLICK_MILLISECONDS;
  if (repeated) return event.stopPropagation();
  const aimed = offCenter < 0.4 && aimAtToken(token);
  if (!aimed) return;
  lastAim = { token: token.id, at };
  event.stopPropagation();
  hideOdds();
}

export const painter: Painter = {
  draw(container) {
    root = container;
    canvas.stage?.on("pointerdowncapture", aimByClick);
    redraw();
  },
  tearDown() {
    root = null;
    canvas.stage?.off("pointerdowncapture", aimByClick);
    boards.clear();
    hideOdds();
  },
};

export function watchCanvas(): void {
  onGames(redraw);
  Hooks.on("refreshToken", (token) => {
    // A drag preview has its token's id.
    if (!token.isPreview) for (const board of boards.values()) board.follow(token);
  });
  Hooks.on("hoverToken", (token, hovered) => boards.forEach((board) => board.hover(token, hovered)));
  Hooks.on("renderChatMessageHTML", (_message, element) => holdCard(element));
  Hooks.on("sightRefresh", () => boards.forEach((board) => board.placeAll()));
}
