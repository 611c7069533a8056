import type { Point } from "../../rules/geometry/base.ts";

type Token = Token.Implementation;

const GLIDE_MILLISECONDS = 260;

interface Hold {
  /** The token's top left corner. */
  at: Point;
  /** Of its picture. */
  angle: number;
  /** When it was let go. */
  since?: number;
}

/**
 * Keeps tokens where they stood in this screen's picture, though their documents have moved on, and lets them glide
 * there once they are let go. No document changes.
 */
export class HeldTokens {
  readonly #holds = new Map<string, Hold>();
  #gliding = false;

  set(ids: ReadonlySet<string>): void {
    for (const [id, hold] of this.#holds) {
      if (!ids.has(id)) hold.since ??= performance.now();
    }
    for (const id of ids) {
      const token = canvas.tokens?.get(id);
      const isHeld = this.#holds.has(id) && this.#holds.get(id)?.since === undefined;
      if (!token || isHeld) continue;
      const { x, y } = token.document._source;
      this.#holds.set(id, { at: { x, y }, angle: token.mesh?.angle ?? 0 });
    }
    if (!this.#gliding) this.#glideSoon();
  }

  /** To be called after each refresh of a token, which puts it where its document is. */
  follow(token: Token): void {
    const hold = this.#holds.get(token.id);
    if (!hold || token.isPreview) return;
    const share = Math.min(1, gone(hold));
    const x = hold.at.x + (token.document.x - hold.at.x) * share;
    const y = hold.at.y + (token.document.y - hold.at.y) * share;
    token.position.set(x, y);
    token.mesh?.position.set(x + token.w / 2, y + token.h / 2);
    if (token.mesh && hold.since === undefined) token.mesh.angle = hold.angle;
  }

  #glide(): void {
    const gliding = [...this.#holds].filter(([, { since }]) => since !== undefined);
    for (const [id, hold] of gliding) {
      if (gone(hold) >= 1) this.#holds.delete(id);
      if (canvas.ready) canvas.tokens?.get(id)?.renderFlags.set({ refreshPosition: true, refreshRotation: true });
    }
    this.#gliding = false;
    if (gliding.length) this.#glideSoon();
  }

  #glideSoon(): void {
    this.#gliding = true;
    requestAnimationFrame(() => this.#glide());
  }
}

/** How much of its glide a token has behind it. */
function gone({ since }: Hold): number {
  return since === undefined ? 0 : (performance.now() - since) / GLIDE_MILLISECONDS;
}
