import { gamesOf } from "../../../foundry/registry.ts";
import { orders } from "../../../rules/orders/game.ts";
import type { Painter } from "../../../ui/canvas/layer.ts";
import type { Battle } from "../documents/battle.ts";
import { selected } from "../selection.ts";
import { BattlePainter } from "./painter.ts";
import { TokenGround } from "./token-ground.ts";

interface Shown {
  painter: BattlePainter;
  ground: TokenGround;
  /** The units whose tokens have changed since they were last painted. */
  moved: Set<string>;
}

/** Keeps a painter at work for each open battle, on the tokens of the viewed scene. */
export class Board implements Painter {
  #container: PIXI.Container | null = null;
  readonly #shown = new Map<Battle, Shown>();
  /** By token id. */
  readonly #previews = new Map<string, Token.Implementation>();
  /** What is to be painted once the changes that arrive together are in. */
  #due: "all" | "moved" | null = null;

  draw(container: PIXI.Container): void {
    this.#container = container;
    this.refresh();
  }

  tearDown(): void {
    this.#container = null;
    this.#shown.clear();
    this.#previews.clear();
  }

  /** Finds the battles and their tokens afresh. */
  refresh(): void {
    this.#schedule("all");
  }

  tokenRefreshed(token: Token.Implementation): void {
    const { id } = token.document;
    if (id && this.#noteMoved(id) && token.isPreview) this.#previews.set(id, token);
  }

  tokenDestroyed(token: Token.Implementation): void {
    const { id } = token.document;
    if (!id) return;
    this.#noteMoved(id);
    if (this.#previews.get(id) === token) this.#previews.delete(id);
  }

  sightChanged(): void {
    for (const { ground, moved } of this.#shown.values()) {
      for (const unit of ground.units.values()) moved.add(unit);
      if (moved.size) this.#schedule("moved");
    }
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

  #schedule(work: "all" | "moved"): void {
    if (!this.#container) return;
    if (!this.#due) queueMicrotask(() => this.#paint());
    if (this.#due !== "all") this.#due = work;
  }

  #paint(): void {
    const all = this.#due === "all";
    this.#due = null;
    if (!this.#container) return;
    if (all) this.#findBattles(this.#container);
    const selection = selected();
    for (const [battle, { painter, ground, moved }] of this.#shown) {
      const unit = battle === selection.battle ? selection.unit?.id : undefined;
      if (all) painter.paint(battle.view, ground, unit);
      else if (moved.size) painter.repaint(battle.view, ground, unit, moved);
      moved.clear();
    }
  }

  #findBattles(container: PIXI.Container): void {
    const before = new Map(this.#shown);
    this.#shown.clear();
    for (const battle of gamesOf(orders)) {
      const painter = before.get(battle)?.painter ?? new BattlePainter();
      if (!before.delete(battle)) container.addChild(painter.container);
      this.#shown.set(battle, { painter, ground: new TokenGround(battle, this.#previews), moved: new Set() });
    }
    for (const { painter } of before.values()) painter.container.destroy({ children: true });
  }
}
