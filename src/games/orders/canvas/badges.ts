import type { Base, Point } from "../../../rules/geometry/base.ts";
import { centerOf } from "../documents/march.ts";
import { BadgeLayout, type Spot } from "./badge-layout.ts";
import type { BadgeText } from "./badge-text.ts";
import { MARK_SIZE, markTexture } from "./mark-texture.ts";
import { Plate } from "./plate.ts";

/** How far from its unit each may stand, in screen pixels. A mark that finds no room is left out. */
const FARTHEST = { mark: 64, plate: 240 };
const MARK = { width: MARK_SIZE, height: MARK_SIZE };

/** A unit with the bases that are in sight, and what its badge says. */
export interface Badged {
  unit: { id: string };
  bases: Base[];
  text?: BadgeText;
}

interface Mark {
  sprite: PIXI.Sprite;
  spot?: Spot;
}

/** A small mark beside each unit, which gives way to a plate for the few that are expanded. */
export class Badges {
  readonly container = new PIXI.Container();
  readonly #stems = this.container.addChild(new PIXI.Graphics());
  /** By unit. */
  readonly #marks = new Map<string, Mark>();
  readonly #plates: Plate[] = [];

  /** The marks are placed first, so that none of them moves when a plate opens. */
  draw(units: Badged[], expanded: Badged[], zoom: number): void {
    const bases = units.flatMap((each) => each.bases);
    const layout = new BadgeLayout(bases, zoom);
    this.#stems.clear();
    this.#dropMarksBut(units);
    for (const each of units) {
      const mark = this.#markOf(each);
      mark.spot = each.text && layout.place(each.bases, MARK, FARTHEST.mark);
      this.#show(mark.sprite, expanded.includes(each) ? undefined : mark.spot, zoom);
    }
    for (const { shape } of this.#plates) shape.visible = false;
    for (const [index, each] of expanded.entries()) this.#expand(each, this.#plateAt(index), layout, zoom);
  }

  /** The id of the unit whose mark is at this point of the scene. */
  unitAt({ x, y }: Point): string | undefined {
    for (const [unit, { spot }] of this.#marks) {
      if (spot && Math.hypot(x - spot.x, y - spot.y) <= spot.width / 2) return unit;
    }
    return undefined;
  }

  #dropMarksBut(units: Badged[]): void {
    const kept = new Set(units.map(({ unit }) => unit.id));
    for (const [unit, { sprite }] of this.#marks) {
      if (kept.has(unit)) continue;
      sprite.destroy();
      this.#marks.delete(unit);
    }
  }

  #markOf({ unit, text }: Badged): Mark {
    const mark = this.#marks.get(unit.id) ?? { sprite: this.container.addChildAt(new PIXI.Sprite(), 1) };
    this.#marks.set(unit.id, mark);
    mark.sprite.anchor.set(0.5);
    mark.sprite.name = text?.lines.join("\n") ?? null;
    if (text) mark.sprite.texture = markTexture(text);
    return mark;
  }

  #plateAt(index: number): Plate {
    const plate = (this.#plates[index] ??= new Plate());
    this.container.addChild(plate.shape);
    return plate;
  }

  /** A plate was asked for, so with no room anywhere it lies on the unit itself. */
  #expand({ unit, bases, text }: Badged, plate: Plate, layout: BadgeLayout, zoom: number): void {
    if (!text) return;
    plate.say(text);
    const spot = layout.place(bases, plate.size, FARTHEST.plate, this.#marks.get(unit.id)?.spot);
    const center = centerOf(bases);
    this.#show(plate.shape, spot ?? { ...center, anchor: center }, zoom);
  }

  /** A stem ties the badge to its unit, which may not be the nearest. */
  #show(badge: PIXI.Container, at: Pick<Spot, "x" | "y" | "anchor"> | undefined, zoom: number): void {
    badge.visible = !!at;
    if (!at) return;
    badge.position.set(at.x, at.y);
    badge.scale.set(1 / zoom);
    const stem = (): unknown => this.#stems.moveTo(at.anchor.x, at.anchor.y).lineTo(at.x, at.y);
    this.#stems.lineStyle(3.5 / zoom, 0x14171c);
    stem();
    this.#stems.lineStyle(1.5 / zoom, 0xffffff);
    stem();
  }
}
