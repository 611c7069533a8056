import { tokenByUuid } from "../../foundry/names.ts";
import type { Painter } from "./layer.ts";

let rings: PIXI.Graphics | null = null;

/** Rings the tokens that a hovered row speaks of. */
export const spotlight: Painter = {
  draw(container) {
    rings = container.addChild(new PIXI.Graphics());
  },
  tearDown() {
    rings = null;
  },
};

function pointOut(row: HTMLElement | null): void {
  rings?.clear();
  if (!row) return;
  for (const name of [row, ...row.querySelectorAll<HTMLElement>("[data-token]")]) {
    const token = tokenByUuid(name.dataset.token)?.object;
    if (!token?.isVisible || !token.renderable) continue;
    const radius = Math.hypot(token.w, token.h) * 0.5;
    rings?.lineStyle(radius / 5, 0x000000, 0.6).drawCircle(token.center.x, token.center.y, radius);
    rings?.lineStyle(radius / 9, 0xffffff).drawCircle(token.center.x, token.center.y, radius);
  }
}

/** Within `root`, hovering or focusing an element with `data-point` rings every `data-token` in it. */
export function pointFrom(root: HTMLElement): void {
  const point = (event: Event): void => pointOut((event.target as Element).closest<HTMLElement>("[data-point]"));
  for (const type of ["pointerover", "focusin"]) root.addEventListener(type, point);
  for (const type of ["pointerleave", "focusout"]) root.addEventListener(type, () => pointOut(null));
}
