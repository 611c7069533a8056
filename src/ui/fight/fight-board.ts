import type { Base } from "../../rules/geometry/base.ts";
import { isSamePlace } from "../../rules/geometry/map.ts";
import type { Look } from "../../rules/tiles/pips.ts";
import { labelSize } from "../canvas/textures.ts";
import { FigurePainter, type Picture } from "./figure-painter.ts";
import { currentFocus, onFocus } from "./focus.ts";
import { layOut, tileWidthFor, type Fighter } from "./layout.ts";
import type { Marking } from "./marking.ts";
import type { Size } from "./placing.ts";

/** The layout is made again each time that the zoom has changed by this factor. */
const ZOOM_STEP = 2 ** (1 / 5);
/** A figure that has stood still for so long has arrived. */
const REST_MILLISECONDS = 120;
/** The width of a figure, in pixels of the screen. */
const ROOM_FOR_MINOR_LABELS = 22;

/** Where a figure stands on the canvas. Gives nothing for one that this screen does not show. */
export type Locate = (figure: string) => Base | undefined;

function sizeOf(text: string): Size | undefined {
  return text ? labelSize(text) : undefined;
}

function fighterOf(id: string, { aims, sideways, label }: Marking, base: Base): Fighter {
  const labeled = label && (!label.minor || base.width >= ROOM_FOR_MINOR_LABELS);
  return {
    id,
    base,
    aims: aims.map(({ target, melee, note }) => ({ target, melee, note: sizeOf(note) })),
    sideways: sideways.length,
    label: labeled ? { full: labelSize(label.full), brief: sizeOf(label.brief), minor: label.minor } : undefined,
  };
}

/** Draws the aims, tiles and labels of a fight at a readable size, whatever the zoom. It knows no game and no token. */
export class FightBoard {
  readonly #painter: FigurePainter;
  readonly #stopListening = onFocus(() => this.#paint());
  readonly #picture: Picture = {
    look: "ivory",
    layout: layOut([], 0),
    attention: { hovered: null, focus: null, acting: null },
    bases: new Map(),
    laidAt: new Map(),
  };
  #markings = new Map<string, Marking>();
  /** For each figure, those that aim at it. */
  #attackers = new Map<string, string[]>();
  #hovered: string | null = null;
  #zoom = 1;
  #resting?: number;
  #due = false;

  constructor(
    private readonly container: PIXI.Container,
    private readonly locate: Locate,
    private readonly gridSize: number,
    /** What else is written on the canvas, and must stay readable. */
    private readonly signs: () => Base[] = () => [],
  ) {
    this.#painter = new FigurePainter(container);
  }

  /** Aims that do not concern the `acting` figure recede. */
  draw(markings: Map<string, Marking>, look: Look, acting: string | null): void {
    this.#markings = markings;
    this.#picture.look = look;
    this.#picture.attention.acting = acting;
    this.#layOut();
  }

  /** Rounding down means that nothing is ever smaller on the screen than it was laid out. */
  zoomTo(scale: number): void {
    const zoom = ZOOM_STEP ** Math.floor(Math.log(scale) / Math.log(ZOOM_STEP));
    if (zoom === this.#zoom) return;
    this.#zoom = zoom;
    this.#layOut();
  }

  /** A figure may have moved, or come into or out of sight. Others make way for it only once it has arrived. */
  follow(id: string): void {
    const { bases } = this.#picture;
    const [before, now] = [bases.get(id), this.#baseOf(id)];
    if (isSamePlace(before, now)) return;
    if (!before || !now) return this.#layOutSoon();
    bases.set(id, now);
    for (const each of [id, ...(this.#attackers.get(id) ?? [])]) {
      const marking = this.#markings.get(each);
      if (marking) this.#painter.paint(each, marking, this.#picture);
    }
    clearTimeout(this.#resting);
    this.#resting = window.setTimeout(() => this.#layOut(), REST_MILLISECONDS);
  }

  followAll(): void {
    for (const id of this.#markings.keys()) this.follow(id);
  }

  hover(id: string | null): void {
    this.#hovered = id;
    if (this.#hoveredInFight() !== this.#picture.attention.hovered) this.#paint();
  }

  destroy(): void {
    this.#stopListening();
    clearTimeout(this.#resting);
    if (!this.container.destroyed) this.container.destroy({ children: true });
  }

  #baseOf(id: string): Base | undefined {
    const base = this.locate(id);
    return base && this.#onScreen(base);
  }

  #onScreen(base: Base): Base {
    const zoom = this.#zoom;
    return { ...base, x: base.x * zoom, y: base.y * zoom, width: base.width * zoom, height: base.height * zoom };
  }

  /** Many figures can come into sight in one frame. */
  #layOutSoon(): void {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => this.#due && this.#layOut());
  }

  #layOut(): void {
    this.#due = false;
    clearTimeout(this.#resting);
    if (this.container.destroyed) return;
    const picture = this.#picture;
    const fighters = [...this.#markings].flatMap(([id, marking]) => {
      const base = this.#baseOf(id);
      return base ? fighterOf(id, marking, base) : [];
    });
    picture.laidAt = new Map(fighters.map(({ id, base }) => [id, base]));
    picture.bases = new Map(picture.laidAt);
    const signs = this.signs().map((sign) => this.#onScreen(sign));
    picture.layout = layOut(fighters, tileWidthFor(this.gridSize * this.#zoom), picture.layout, signs);
    this.#attackers = new Map();
    for (const { from, to } of picture.layout.shots.values()) {
      this.#attackers.set(to, [...(this.#attackers.get(to) ?? []), from]);
    }
    this.container.scale.set(1 / this.#zoom);
    this.#paint();
  }

  /** Hovering over a bystander fades nothing. */
  #hoveredInFight(): string | null {
    const id = this.#hovered;
    return id && (this.#attackers.has(id) || this.#markings.get(id)?.aims.length) ? id : null;
  }

  #paint(): void {
    const { attention } = this.#picture;
    const focus = currentFocus();
    attention.hovered = this.#hoveredInFight();
    attention.focus = focus?.some((id) => this.#markings.has(id)) ? focus : null;
    this.#painter.paintAll(this.#markings, this.#picture);
  }
}
