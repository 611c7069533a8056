import type { Point } from "../../../rules/geometry/base.ts";
import type { ScreenArea } from "../../../ui/turn-bar/dock.ts";

const MARGIN = 10;

/**
 * The top left corner for a card of this size, so that it never covers `target`. If it can, it stays on `screen`, and
 * on the side that is away from the `shooter`.
 */
export function placeBeside(
  target: ScreenArea,
  { width, height }: { width: number; height: number },
  screen: ScreenArea,
  shooter?: Point,
): Point {
  const x = Math.max(screen.left, Math.min(target.left, screen.right - width - MARGIN));
  const y = Math.max(screen.top, Math.min(target.top, screen.bottom - height - MARGIN));
  const right = { x: target.right + MARGIN, y };
  const left = { x: target.left - MARGIN - width, y };
  const above = { x, y: target.top - MARGIN - height };
  const below = { x, y: target.bottom + MARGIN };
  const places = shooter && shooter.x > target.right ? [left, above, below, right] : [right, above, below, left];
  const overhang = (place: Point): number =>
    Math.max(0, screen.left - place.x, place.x + width - screen.right) +
    Math.max(0, screen.top - place.y, place.y + height - screen.bottom);
  return places.reduce((best, place) => (overhang(place) < overhang(best) ? place : best));
}
