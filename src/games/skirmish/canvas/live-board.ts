import { pieceOf } from "../../../foundry/encounter/pieces.ts";
import { actor, aimsOnMap } from "../controls.ts";
import { tokenOf, type RunningSkirmish } from "../documents/figures.ts";
import { Board } from "./board.ts";
import { hideOdds, showOdds } from "./odds-card.ts";
import { inSight } from "./sight.ts";

function screenBox(token: Token.Implementation): DOMRect {
  const corner = token.toGlobal({ x: 0, y: 0 });
  const far = token.toGlobal({ x: token.w, y: token.h });
  return new DOMRect(corner.x, corner.y, far.x - corner.x, far.y - corner.y);
}

/** Ties a board to a running game and to its tokens on the canvas. */
export class LiveBoard {
  readonly #board: Board;
  /** Figures by their tokens' ids. */
  #figures = new Map<string, string>();
  #lying = new Set<string>();
  #hovered: string | null = null;

  constructor(
    private readonly running: RunningSkirmish,
    container: PIXI.Container,
  ) {
    this.#board = new Board(container, (id) => this.#tokenInSight(id), canvas.grid?.size ?? 100);
  }

  redraw(): void {
    const { running } = this;
    const { view } = running;
    this.#figures = new Map();
    for (const { id } of view.figures) {
      const token = tokenOf(running, id);
      if (token?.id) this.#figures.set(token.id, id);
    }
    const targets = aimsOnMap(running) ? view.targets : [];
    const hovered = this.#hovered;
    if (hovered && this.#board.isTarget(hovered) && !targets.includes(hovered)) hideOdds();
    this.#board.draw(view, { chosen: actor(running)?.id, targets });
    this.#layDown(view.figures.filter(({ status }) => status === "pinned").map(({ id }) => id));
  }

  follow(token: Token.Implementation): void {
    const id = this.#figures.get(token.id);
    if (!id) return;
    this.#board.follow(id);
    // Only the picture is turned: Foundry turns tokens as they move, and can lock their rotation.
    const { lockRotation, rotation } = token.document;
    if (token.mesh && this.#lying.has(id) && this.#token(id)) token.mesh.angle = (lockRotation ? 0 : rotation) + 90;
  }

  placeAll(): void {
    this.#board.placeAll();
  }

  hover(token: Token.Implementation, hovered: boolean): void {
    const id = this.#figures.get(token.id);
    if (!id || (!hovered && this.#hovered !== id)) return;
    this.#hovered = hovered ? id : null;
    this.#board.emphasize(this.#hovered);
    if (hovered) showOdds(this.running, id, screenBox(token));
    else hideOdds();
  }

  destroy(): void {
    this.#layDown([]);
    this.#board.destroy();
  }

  /** A finished game draws nothing on a token that has gone on to another. */
  #token(id: string): Token.Implementation | null | undefined {
    const token = tokenOf(this.running, id);
    return token && (this.running.inPlay || !pieceOf(token)) ? token.object : undefined;
  }

  #tokenInSight(id: string): Token.Implementation | undefined {
    const token = this.#token(id);
    return inSight(token) ? token : undefined;
  }

  #layDown(pinned: string[]): void {
    const before = this.#lying;
    this.#lying = new Set(pinned);
    for (const id of [...before, ...pinned]) {
      if (before.has(id) !== this.#lying.has(id)) this.#token(id)?.renderFlags.set({ refreshRotation: true });
    }
  }
}
