import { type Graphics, Sprite, Texture } from "pixi.js";
import { CONFIG } from "../core/config.ts";
import { collections, currentUser } from "../documents/world.ts";
import { loadTexture } from "./textures.ts";
import type { Token } from "./token.ts";

const BORDERS: Record<number, number> = { [-2]: 0xa612d4, [-1]: 0xe72124, 0: 0xf1d836, 1: 0x43dfdf };

/** The border and the nameplate. */
export function drawState(token: Token): void {
  const { document, hover, controlled, isOwner, nameplate, w, h } = token;
  token.mesh.alpha = document.alpha * (document.hidden ? 0.5 : 1) * (token.isPreview ? 0.7 : 1);
  token.border.clear();
  if (controlled || hover) {
    for (const [width, color] of [
      [6, 0x111111],
      [3, controlled ? 0xff9829 : BORDERS[document.disposition]],
    ]) {
      token.border.lineStyle(width ?? 0, color).drawRoundedRect(0, 0, w, h, 4);
    }
  }
  nameplate.visible =
    { 10: controlled, 20: hover && isOwner, 30: hover, 40: isOwner, 50: true }[document.displayName] ?? false;
  const height = `${document.elevation > 0 ? "+" : ""}${document.elevation} ${token.scene.grid.units}`;
  nameplate.text = document.elevation ? `${document.name} (${height})` : document.name;
  nameplate.style.fontSize = Math.max(16, token.scene.grid.size * 0.24);
  nameplate.position.set(w / 2, h + 2);
}

/** The turn marker, and who is targeting the token. */
export function drawMarks(token: Token, marks: Graphics): void {
  const { w, h } = token;
  marks.clear();
  const combat = collections.Combat.viewed;
  if (combat?.started && combat.combatant?.tokenId === token.id && !token.isPreview) {
    marks.lineStyle(4, 0xffd98a, 0.7).drawEllipse(w / 2, h / 2, w * 0.62, h * 0.62);
  }
  marks.lineStyle(2, 0x111111);
  [...token.targeted]
    .filter((user) => !user.isSelf)
    .forEach((user, i) => marks.beginFill(user.color.css).drawCircle(w / 2 + i * 16, 0, 7));
  if (!token.isTargeted) return;
  for (const [x, dx] of [
    [0, 1],
    [w, -1],
  ] as const) {
    for (const [y, dy] of [
      [0, 1],
      [h, -1],
    ] as const) {
      marks
        .beginFill(currentUser().color.css)
        .drawPolygon([x + 8 * dx, y + 8 * dy, x - 12 * dx, y + 2 * dy, x + 2 * dx, y - 12 * dy]);
    }
  }
}

export async function drawEffects(token: Token): Promise<void> {
  const shown = token.actor?.effects.filter((effect) => effect.img && !effect.disabled) ?? [];
  const textures = await Promise.all(shown.map(({ img }) => loadTexture(img ?? "")));
  if (token.destroyed) return;
  for (const old of token.effects.removeChildren()) old.destroy();
  const least = Math.min(token.w, token.h);
  shown.forEach((effect, i) => {
    const icon = token.effects.addChild(new Sprite(textures[i] ?? Texture.WHITE));
    const overlay = effect.getFlag("core", "overlay") ?? effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
    icon.width = icon.height = least * (overlay ? 0.7 : 0.25);
    icon.position.set(
      overlay ? (token.w - icon.width) / 2 : 0,
      overlay ? (token.h - icon.height) / 2 : i * icon.height,
    );
  });
}
