import { pieceOf } from "../../../foundry/encounter/pieces.ts";
import { shownMark } from "../../../foundry/names.ts";
import { currentLook } from "../../../foundry/settings.ts";
import type { Base } from "../../../rules/geometry/base.ts";
import { zoomNow } from "../../../ui/canvas/zoom.ts";
import { FightBoard } from "../../../ui/fight/fight-board.ts";
import { actor, aimsOnMap } from "../controls.ts";
import { combatantOf, tokenOf, type RunningSkirmish } from "../documents/figures.ts";
import { isShowing, shownView } from "../shown-view.ts";
import { nameOf } from "../wording.ts";
import { markingsOf } from "./markings.ts";
import { hideOdds, showOdds } from "./odds-card.ts";
import { dropPose, facingOf, poseOf, strikePose, type Pose } from "./poses.ts";
import { inSight } from "../../../ui/fight/sight.ts";

function screenBox(token: Token.Implementation): DOMRect {
  const corner = token.toGlobal({ x: 0, y: 0 });
  const far = token.toGlobal({ x: token.w, y: token.h });
  return new DOMRect(corner.x, corner.y, far.x - corner.x, far.y - corner.y);
}

/** Ties a board to a running game and to its tokens on the canvas. */
export class LiveBoard {
  readonly #board: FightBoard;
  /** Figures by their tokens' ids. */
  #figures = new Map<string, string>();
  /** By token id, so that a token is put right even after its figure has left the game. */
  #poses = new Map<string, Pose>();
  #targets: string[] = [];
  #hovered: string | null = null;

  constructor(
    private readonly running: RunningSkirmish,
    container: PIXI.Container,
    signs: () => Base[],
  ) {
    this.#board = new FightBoard(container, (id) => this.#baseInSight(id), canvas.grid?.size ?? 100, signs);
    this.followZoom();
  }

  redraw(): void {
    const { running } = this;
    const view = shownView(running);
    this.#figures = new Map();
    const poses = new Map<string, Pose>();
    for (const figure of view.figures) {
      const token = this.#document(figure.id);
      if (!token?.id) continue;
      this.#figures.set(token.id, figure.id);
      poses.set(token.id, poseOf(figure));
    }
    this.#setPoses(poses);
    const targets = aimsOnMap(running) ? view.targets : [];
    const hovered = this.#hovered;
    if (hovered && this.#targets.includes(hovered) && !targets.includes(hovered)) hideOdds();
    this.#targets = targets;
    const acting = isShowing(running) ? null : (view.acting?.figure ?? actor(running)?.id ?? null);
    const markings = markingsOf(view, {
      acting,
      nameOf: (id) => nameOf(running, id),
      markOf: (id) => shownMark(combatantOf(running, id)),
    });
    this.#board.draw(markings, currentLook(), acting);
  }

  follow(token: Token.Implementation): void {
    const id = this.#figures.get(token.id);
    if (!id) return;
    this.#board.follow(id);
    const pose = this.#poses.get(token.id);
    if (pose) strikePose(token, pose);
  }

  followAll(): void {
    this.#board.followAll();
  }

  followZoom(): void {
    this.#board.zoomTo(zoomNow());
  }

  hover(token: Token.Implementation, hovered: boolean): void {
    const id = this.#figures.get(token.id);
    if (!id || (!hovered && this.#hovered !== id)) return;
    this.#hovered = hovered ? id : null;
    this.#board.hover(this.#hovered);
    if (hovered) showOdds(this.running, id, screenBox(token));
    else hideOdds();
  }

  restoreTokens(): void {
    this.#setPoses(new Map());
  }

  destroy(): void {
    this.#board.destroy();
  }

  /** A finished game draws nothing on a token that has gone on to another. */
  #document(id: string): TokenDocument.Implementation | undefined {
    const token = tokenOf(this.running, id);
    return token && (this.running.inPlay || !pieceOf(token)) ? token : undefined;
  }

  #baseInSight(id: string): Base | undefined {
    const token = this.#document(id)?.object;
    if (!inSight(token)) return undefined;
    const { center, w, h } = token;
    return { x: center.x, y: center.y, width: w, height: h, rotation: facingOf(token.document), round: w === h };
  }

  #setPoses(poses: Map<string, Pose>): void {
    const before = this.#poses;
    this.#poses = poses;
    for (const id of new Set([...before.keys(), ...poses.keys()])) {
      if (before.get(id) !== poses.get(id)) dropPose(canvas.tokens?.get(id));
    }
  }
}
