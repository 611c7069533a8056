import { currentLook } from "../../../foundry/settings.ts";
import type { View } from "../../../rules/skirmish/view.ts";
import { ringTexture } from "../../../ui/canvas/textures.ts";
import { flip } from "./flip.ts";
import { markingsOf } from "./markings.ts";
import { Marks, type Locate, type Sheets } from "./marks.ts";

const SIGHT_COLOR = "#ff5a47";

/** What a user who is playing sees on top of the view. */
export interface Prompts {
  /** The figure that they have chosen to act. */
  chosen?: string;
  /** The figures that a click would aim at. */
  targets?: string[];
}

/** Draws views of one skirmish. It redraws only the figures that changed, and needs neither tokens nor a running game. */
export class Board {
  readonly #sheets: Sheets;
  readonly #marks = new Map<string, { marks: Marks; drawn: string }>();
  readonly #sights = new Map<string, PIXI.Sprite>();
  /** For each figure, those whose marks point at it. */
  #pointing = new Map<string, string[]>();
  #emphasized: string | null = null;
  /** Unknown before the first drawing, which turns no tile over. */
  #revealed?: boolean;

  constructor(
    private readonly container: PIXI.Container,
    private readonly locate: Locate,
    private readonly gridSize: number,
  ) {
    const sheet = (): PIXI.Container => container.addChild(new PIXI.Container());
    this.#sheets = { lines: sheet(), tiles: sheet(), labels: sheet() };
  }

  draw(view: View, { chosen, targets = [] }: Prompts = {}): void {
    const markings = markingsOf(view, currentLook(), chosen);
    for (const [id, { marks }] of this.#marks) {
      if (markings.has(id)) continue;
      this.#marks.delete(id);
      marks.destroy();
    }
    const fresh: Marks[] = [];
    this.#pointing = new Map();
    for (const [id, marking] of markings) {
      for (const other of [...marking.aims.map(({ target }) => target), ...marking.attackers]) {
        this.#pointing.set(other, [...(this.#pointing.get(other) ?? []), id]);
      }
      const drawn = JSON.stringify(marking);
      if (this.#marks.get(id)?.drawn === drawn) continue;
      this.#marks.get(id)?.marks.destroy();
      const marks = new Marks(id, marking, this.#sheets, this.gridSize);
      this.#marks.set(id, { marks, drawn });
      marks.place(this.locate);
      fresh.push(marks);
    }
    const laid = fresh.flatMap(({ tiles }) => tiles).filter(({ visible }) => visible);
    if (view.revealed && this.#revealed === false) flip(laid, this.#sheets.labels);
    this.#revealed = view.revealed;
    this.#showSights(targets);
    this.emphasize(this.#emphasized);
  }

  /** A figure has moved, turned, or come into or out of sight. */
  follow(id: string): void {
    for (const each of [id, ...(this.#pointing.get(id) ?? [])]) this.#marks.get(each)?.marks.place(this.locate);
    this.#placeSight(id);
  }

  placeAll(): void {
    for (const { marks } of this.#marks.values()) marks.place(this.locate);
    for (const id of this.#sights.keys()) this.#placeSight(id);
  }

  /** Fades the aims that have nothing to do with a figure, if any have. */
  emphasize(id: string | null): void {
    this.#emphasized = id;
    const involved = id && (this.#pointing.has(id) || this.#marks.get(id)?.marks.marking.aims.length);
    for (const { marks } of this.#marks.values()) marks.emphasize(involved ? id : null);
  }

  isTarget(id: string): boolean {
    return this.#sights.has(id);
  }

  destroy(): void {
    this.container.destroy({ children: true });
  }

  #showSights(targets: string[]): void {
    const wanted = new Set(targets);
    for (const [id, sight] of this.#sights) {
      if (wanted.has(id)) continue;
      this.#sights.delete(id);
      sight.destroy();
    }
    for (const id of wanted) {
      if (this.#sights.has(id)) continue;
      const sight = Object.assign(new PIXI.Sprite(ringTexture("sight")), { tint: SIGHT_COLOR, name: "sight" });
      sight.anchor.set(0.5);
      this.#sights.set(id, this.#sheets.labels.addChildAt(sight, 0));
      this.#placeSight(id);
    }
  }

  #placeSight(id: string): void {
    const sight = this.#sights.get(id);
    if (!sight) return;
    const spot = this.locate(id);
    sight.visible = !!spot;
    if (!spot) return;
    const size = Math.min(spot.w, spot.h) * 1.3;
    Object.assign(sight, { position: spot.center, width: size, height: size });
  }
}
