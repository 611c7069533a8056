import { pieceOf } from "../../../foundry/encounter/pieces.ts";
import { figureIn, tokenOf, type RunningSkirmish } from "../documents/figures.ts";
import { ringTexture } from "../../../ui/canvas/textures.ts";
import { flip } from "./flip.ts";
import { aimsOnMap, inSight } from "../intent.ts";
import { markingsOf } from "./markings.ts";
import { Marks, type Sheets } from "./marks.ts";
import { hideOdds, showOdds } from "./odds-card.ts";

const SIGHT_COLOR = "#ff5a47";

/** One skirmish on the canvas. It redraws only the figures that changed, and moves only those that a token touches. */
export class Board {
  readonly #sheets: Sheets;
  readonly #marks = new Map<string, { marks: Marks; drawn: string }>();
  readonly #sights = new Map<string, PIXI.Sprite>();
  /** Figures by their tokens' ids, and for each figure those whose marks point at it. */
  #figures = new Map<string, string>();
  #pointing = new Map<string, string[]>();
  #lying = new Set<string>();
  #hovered: string | null = null;
  #revealed: boolean;

  constructor(
    private readonly running: RunningSkirmish,
    private readonly container: PIXI.Container,
  ) {
    const sheet = (): PIXI.Container => container.addChild(new PIXI.Container());
    this.#sheets = { lines: sheet(), tiles: sheet(), labels: sheet() };
    this.#revealed = running.view.revealed;
  }

  /** A finished game draws nothing on a token that has gone on to another. */
  readonly #find = (id: string): Token.Implementation | null | undefined => {
    const token = tokenOf(this.running, id);
    return token && (this.running.inPlay || !pieceOf(token)) ? token.object : undefined;
  };

  redraw(): void {
    const { view } = this.running;
    const markings = markingsOf(this.running);
    const fresh: Marks[] = [];
    this.#figures = new Map();
    this.#pointing = new Map();
    for (const [id, { marks }] of this.#marks) if (!markings.has(id) && this.#marks.delete(id)) marks.destroy();
    for (const [id, marking] of markings) {
      this.#figures.set(tokenOf(this.running, id)?.id ?? "", id);
      for (const other of [...marking.aims.map(({ target }) => target), ...marking.attackers]) {
        this.#pointing.set(other, [...(this.#pointing.get(other) ?? []), id]);
      }
      const drawn = JSON.stringify(marking);
      if (this.#marks.get(id)?.drawn === drawn) continue;
      this.#marks.get(id)?.marks.destroy();
      const marks = new Marks(id, marking, this.#sheets, canvas.grid?.size ?? 100);
      this.#marks.set(id, { marks, drawn });
      marks.place(this.#find);
      fresh.push(marks);
    }
    const laid = fresh.flatMap(({ tiles }) => tiles).filter(({ visible }) => visible);
    if (view.revealed && !this.#revealed) flip(laid, this.#sheets.labels);
    this.#revealed = view.revealed;
    this.#showSights(aimsOnMap(this.running) ? view.targets : []);
    this.#layDown(view.figures.filter(({ status }) => status === "pinned").map(({ id }) => id));
    this.#emphasize();
  }

  /** A token has moved, turned, or come into or out of sight. */
  follow(token: Token.Implementation): void {
    const id = this.#figures.get(token.id);
    if (!id) return;
    for (const each of [id, ...(this.#pointing.get(id) ?? [])]) this.#marks.get(each)?.marks.place(this.#find);
    this.#placeSight(id);
    // Only the picture is turned: Foundry turns tokens as they move, and can lock their rotation.
    const { lockRotation, rotation } = token.document;
    if (token.mesh && this.#lying.has(id) && this.#find(id)) token.mesh.angle = (lockRotation ? 0 : rotation) + 90;
  }

  placeAll(): void {
    for (const { marks } of this.#marks.values()) marks.place(this.#find);
    for (const id of this.#sights.keys()) this.#placeSight(id);
  }

  hover(token: Token.Implementation, hovered: boolean): void {
    const id = this.#figures.get(token.id);
    if (!id || (!hovered && this.#hovered !== id)) return;
    this.#hovered = hovered ? id : null;
    this.#emphasize();
    const [corner, far] = [token.toGlobal({ x: 0, y: 0 }), token.toGlobal({ x: token.w, y: token.h })];
    if (hovered) showOdds(this.running, id, new DOMRect(corner.x, corner.y, far.x - corner.x, far.y - corner.y));
    else hideOdds();
  }

  destroy(): void {
    this.#layDown([]);
    this.container.destroy({ children: true });
  }

  #emphasize(): void {
    const id = this.#hovered;
    const involved = id && (this.#pointing.has(id) || figureIn(this.running.view, id)?.aims.length);
    for (const { marks } of this.#marks.values()) marks.emphasize(involved ? id : null);
  }

  #layDown(pinned: string[]): void {
    const [before, now] = [this.#lying, new Set(pinned)];
    this.#lying = now;
    for (const id of [...before, ...now]) {
      if (before.has(id) !== now.has(id)) this.#find(id)?.renderFlags.set({ refreshRotation: true });
    }
  }

  #showSights(targets: string[]): void {
    const wanted = new Set(targets);
    for (const [id, sight] of this.#sights) {
      if (wanted.delete(id)) continue;
      this.#sights.delete(id);
      sight.destroy();
      if (this.#hovered === id) hideOdds();
    }
    for (const id of wanted) {
      const sight = Object.assign(new PIXI.Sprite(ringTexture("sight")), { tint: SIGHT_COLOR, name: "sight" });
      sight.anchor.set(0.5);
      this.#sights.set(id, this.#sheets.labels.addChildAt(sight, 0));
      this.#placeSight(id);
    }
  }

  #placeSight(id: string): void {
    const [sight, token] = [this.#sights.get(id), this.#find(id)];
    if (!sight) return;
    sight.visible = inSight(token);
    const size = token ? Math.min(token.w, token.h) * 1.3 : 0;
    if (token) Object.assign(sight, { position: token.center, width: size, height: size });
  }
}
