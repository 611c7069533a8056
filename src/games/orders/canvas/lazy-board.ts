import { gamesOf, onGames } from "../../../foundry/registry.ts";
import { report } from "../../../foundry/text.ts";
import { ordersOutline } from "../../../rules/orders/outline.ts";
import type { Painter } from "../../../ui/canvas/layer.ts";

/** Stands in for the board, which is loaded when there are first both a map and a battle. */
export class LazyBoard implements Painter {
  #container: PIXI.Container | null = null;
  #board?: Painter;

  watch(): void {
    onGames(() => void this.#load().catch(report));
  }

  draw(container: PIXI.Container): void {
    this.#container = container;
    this.#board?.draw(container);
    this.#load().catch(report);
  }

  tearDown(): void {
    this.#container = null;
    this.#board?.tearDown();
  }

  async #load(): Promise<void> {
    if (this.#board || !this.#container || !gamesOf(ordersOutline).length) return;
    const { watchedBoard } = await import("./watch.ts");
    this.#board ??= watchedBoard();
    if (this.#container) this.#board.draw(this.#container);
  }
}
