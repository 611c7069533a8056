import { gamesOf } from "../../../foundry/registry.ts";
import type { Point } from "../../../rules/geometry/base.ts";
import { ordersOutline } from "../../../rules/orders/outline.ts";
import type { Painter } from "../../../ui/canvas/layer.ts";
import { zoomNow } from "../../../ui/canvas/zoom.ts";
import { showOf } from "../../../ui/fight/reveal/show.ts";
import type { Battle } from "../documents/battle.ts";
import { shownView } from "../fight/shown-view.ts";
import { selected } from "../selection.ts";
import { FightTokens } from "./fight-tokens.ts";
import { BattlePainter } from "./painter.ts";
import { TokenGround } from "./token-ground.ts";

interface Shown {
  painter: BattlePainter;
  ground: TokenGround;
  /** The units whose tokens have changed since they were last painted. */
  moved: Set<string>;
}

/** From least to most: each includes those before it. */
const WORK = ["badges", "moved", "all"] as const;
type Work = (typeof WORK)[number];

/** Keeps a painter at work for each open battle, on the tokens of the viewed scene. */
export class Board implements Painter {
  #container: PIXI.Container | null = null;
  readonly #shown = new Map<Battle, Shown>();
  /** By token id. */
  readonly #previews = new Map<string, Token.Implementation>();
  #tokens = new FightTokens();
  /** What is to be painted once the changes that arrive together are in. */
  #due: Work | null = null;
  #zoom = 1;
  #maneuvering = false;
  /** The ids of the token under the pointer, and of the unit whose mark is. */
  #hovered: { token?: string; mark?: string } = {};

  draw(container: PIXI.Container): void {
    this.#container = container;
    this.refresh();
  }

  tearDown(): void {
    this.#container = null;
    this.#shown.clear();
    this.#previews.clear();
    this.#tokens.destroy();
    this.#tokens = new FightTokens();
    this.#hovered = {};
  }

  /** Finds the battles and their tokens afresh. */
  refresh(): void {
    this.#schedule("all");
  }

  tokenRefreshed(token: Token.Implementation): void {
    const { id } = token.document;
    this.#tokens.follow(token);
    if (id && this.#noteMoved(id) && token.isPreview) this.#previews.set(id, token);
  }

  tokenDestroyed(token: Token.Implementation): void {
    const { id } = token.document;
    if (!id) return;
    this.#noteMoved(id);
    if (this.#previews.get(id) === token) this.#previews.delete(id);
  }

  tokenHovered({ id }: Token.Implementation, hovered: boolean): void {
    if (!hovered && this.#hovered.token !== id) return;
    this.#hovered.token = hovered ? id : undefined;
    if (this.#shown.size) this.#schedule("badges");
  }

  pointerMoved({ target, buttons, clientX: x, clientY: y }: PointerEvent): void {
    if (!this.#shown.size) return;
    const isPointing = target instanceof HTMLCanvasElement && !buttons;
    const mark = isPointing ? this.#unitMarkedAt(canvas.canvasCoordinatesFromClient({ x, y })) : undefined;
    if (mark === this.#hovered.mark) return;
    this.#hovered.mark = mark;
    this.#schedule("badges");
  }

  ghostChanged(isShown: boolean): void {
    if (isShown === this.#maneuvering) return;
    this.#maneuvering = isShown;
    this.#schedule("badges");
  }

  panned(): void {
    if (this.#shown.size && zoomNow() !== this.#zoom) this.#schedule("badges");
  }

  sightChanged(): void {
    for (const { ground, moved } of this.#shown.values()) {
      for (const unit of ground.units.values()) moved.add(unit);
      if (moved.size) this.#schedule("moved");
    }
  }

  #unitMarkedAt(point: Point): string | undefined {
    return [...this.#shown.values()].map(({ painter }) => painter.unitMarkedAt(point)).find(Boolean);
  }

  /** Returns whether the token is in any battle. */
  #noteMoved(token: string): boolean {
    let found = false;
    for (const { ground, moved } of this.#shown.values()) {
      const unit = ground.units.get(token);
      if (unit === undefined) continue;
      moved.add(unit);
      found = true;
    }
    if (found) this.#schedule("moved");
    return found;
  }

  #schedule(work: Work): void {
    if (!this.#container) return;
    if (!this.#due) queueMicrotask(() => this.#paint());
    if (!this.#due || WORK.indexOf(work) > WORK.indexOf(this.#due)) this.#due = work;
  }

  #paint(): void {
    const all = this.#due === "all";
    this.#due = null;
    if (!this.#container) return;
    if (all) this.#findBattles(this.#container);
    const selection = selected();
    this.#zoom = zoomNow();
    for (const [battle, { painter, ground, moved }] of this.#shown) {
      const attention = {
        zoom: this.#zoom,
        selected: battle === selection.battle && !showOf(battle) ? selection.unit?.id : undefined,
        hovered: ground.units.get(this.#hovered.token ?? "") ?? this.#hovered.mark,
        maneuvering: this.#maneuvering,
      };
      if (all) painter.paint(shownView(battle), ground, attention);
      else if (moved.size) painter.repaint(shownView(battle), ground, attention, moved);
      else painter.drawBadges(attention);
      moved.clear();
    }
  }

  #findBattles(container: PIXI.Container): void {
    const before = new Map(this.#shown);
    this.#shown.clear();
    for (const battle of gamesOf(ordersOutline)) {
      const painter = before.get(battle)?.painter ?? new BattlePainter();
      if (!before.delete(battle)) container.addChild(painter.container);
      this.#shown.set(battle, { painter, ground: new TokenGround(battle, this.#previews), moved: new Set() });
    }
    this.#tokens.set([...this.#shown.keys()]);
    for (const { painter } of before.values()) painter.container.destroy({ children: true });
  }
}
