import { baseOf, isDragging } from "../../foundry/encounter/map.ts";
import { viewer } from "../../foundry/settings.ts";
import { clearArea, type ScreenArea } from "./dock.ts";
import { framing } from "./framing.ts";

const PAN_MILLISECONDS = 400;

/** Panning to a token that this screen does not show would tell where it stands. */
function isShown(token: TokenDocument.Implementation | undefined): token is TokenDocument.Implementation {
  if (!token?.object?.isVisible) return false;
  return !token.hidden || viewer().gm;
}

function boxAround(tokens: TokenDocument.Implementation[]): ScreenArea {
  const bases = tokens.map((token) => baseOf(token));
  return {
    left: Math.min(...bases.map(({ x, width }) => x - width / 2)),
    right: Math.max(...bases.map(({ x, width }) => x + width / 2)),
    top: Math.min(...bases.map(({ y, height }) => y - height / 2)),
    bottom: Math.max(...bases.map(({ y, height }) => y + height / 2)),
  };
}

/** Pans just far enough to show these tokens. It does nothing if they are in view, in mid-drag, or with no canvas. */
export function bringIntoView(tokens: (TokenDocument.Implementation | undefined)[]): void {
  if (!canvas.ready || !canvas.stage || isDragging()) return;
  const shown = tokens.filter(isShown);
  if (!shown.length) return;
  const { pivot, scale } = canvas.stage;
  const camera = { x: pivot.x, y: pivot.y, scale: scale.x };
  const to = framing(boxAround(shown), camera, clearArea(), { width: innerWidth, height: innerHeight });
  if (!to) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) canvas.pan(to);
  else void canvas.animatePan({ ...to, duration: PAN_MILLISECONDS });
}
