import { within, type Base, type Point } from "../../../rules/geometry/base.ts";
import { clearArea, type ScreenArea } from "../../../ui/turn-bar/dock.ts";
import { centerOf } from "../documents/march.ts";
import { BadgeLayout, type Spot } from "./badge-layout.ts";
import type { BadgeText } from "./badge-text.ts";
import { markSize, markTexture } from "./mark-texture.ts";
import { Plate } from "./plate.ts";

/** How far from its unit each may stand, in screen pixels. A mark that finds no room is left out. */
const FARTHEST = { mark: 84, plate: 64, lastResort: 240 };

/** A unit with the bases that are in sight, and what its badge says. */
export interface Badged {
  unit: { id: string };
  bases: Base[];
  text?: BadgeText;
}

interface Mark {
  sprite: PIXI.Sprite;
  /** The bases that it was placed for. */
  bases: Base[];
  spot?: Spot;
}

function standAlike(bases: Base[], others: Base[]): boolean {
  const isAt = ({ x, y, rotation }: Base, other?: Base): boolean =>
    x === other?.x && y === other.y && rotation === other.rotation;
  return bases.length === others.length && bases.every((base, index) => isAt(base, others[index]));
}

/** A small mark beside each unit, which gives way to a plate for the few that are expanded. */
export class Badges {
  readonly container = new PIXI.Container();
  readonly #stems = this.container.addChild(new PIXI.Graphics());
  /** By unit. */
  readonly #marks = new Map<string, Mark>();
  readonly #plates: Plate[] = [];
  #layout?: BadgeLayout;

  /** The next drawing places every mark afresh. Otherwise a mark stays until its unit moves or it is covered. */
  reset(): void {
    this.#layout = undefined;
  }

  /** The marks are placed first, so that none of them moves when a plate opens. Plates also avoid `leftBehind`. */
  draw(units: Badged[], expanded: Badged[], zoom: number, leftBehind: Base[]): void {
    const layout = this.#layout?.zoom === zoom ? this.#layout : this.#startLayout(units, zoom);
    this.#placeMarks(units, layout);
    this.#stems.clear();
    for (const { shape } of this.#plates) shape.visible = false;
    layout.add(leftBehind);
    const spots = expanded.flatMap((each, index) => this.#expand(each, this.#plateAt(index), layout) ?? []);
    layout.remove([...leftBehind, ...spots]);
    for (const each of units) {
      const { sprite, spot } = this.#markOf(each);
      sprite.name = each.text?.lines.join("\n") ?? null;
      if (each.text) sprite.texture = markTexture(each.text);
      // Half of a mark could be read as other odds.
      const isUnderPlate = !!spot && spots.some((plate) => within(plate, spot, 0));
      this.#show(sprite, each.text && !isUnderPlate && !expanded.includes(each) ? spot : undefined, zoom);
    }
  }

  /** The id of the unit whose mark is at this point of the scene. */
  unitAt({ x, y }: Point): string | undefined {
    for (const [unit, { spot }] of this.#marks) {
      if (spot && Math.hypot(x - spot.x, y - spot.y) <= spot.width / 2) return unit;
    }
    return undefined;
  }

  #startLayout(units: Badged[], zoom: number): BadgeLayout {
    const kept = new Set(units.map(({ unit }) => unit.id));
    for (const [unit, { sprite }] of this.#marks) {
      this.#marks.set(unit, { sprite, bases: [] });
      if (kept.has(unit)) continue;
      sprite.destroy();
      this.#marks.delete(unit);
    }
    this.#layout = new BadgeLayout([], zoom);
    return this.#layout;
  }

  #placeMarks(units: Badged[], layout: BadgeLayout): void {
    const moved = new Set<Mark>();
    for (const each of units) {
      const mark = this.#markOf(each);
      if (standAlike(mark.bases, each.bases)) continue;
      layout.remove(mark.bases);
      layout.add(each.bases);
      mark.bases = each.bases;
      moved.add(mark);
    }
    if (!moved.size) return;
    const covered = [...this.#marks.values()].filter(({ spot }) => spot && layout.isCovered(spot));
    const unplaced = new Set([...moved, ...covered]);
    layout.remove([...unplaced].flatMap(({ spot }) => spot ?? []));
    // Those with odds need the most room, and must be nearest to the line that they speak of.
    const fightersFirst = units.toSorted((one, other) => Number(!one.text?.attack) - Number(!other.text?.attack));
    for (const each of fightersFirst) {
      const mark = this.#markOf(each);
      if (unplaced.has(mark)) mark.spot = layout.place(mark.bases, markSize(each.text), FARTHEST.mark);
    }
  }

  #markOf({ unit }: Badged): Mark {
    const known = this.#marks.get(unit.id);
    if (known) return known;
    const mark = { sprite: this.container.addChildAt(new PIXI.Sprite(), 1), bases: [] };
    mark.sprite.anchor.set(0.5);
    this.#marks.set(unit.id, mark);
    return mark;
  }

  #plateAt(index: number): Plate {
    const plate = (this.#plates[index] ??= new Plate());
    this.container.addChild(plate.shape);
    return plate;
  }

  /** A plate was asked for, so with no room anywhere it lies on the unit itself. */
  #expand({ unit, bases, text }: Badged, plate: Plate, layout: BadgeLayout): Spot | undefined {
    if (!text) return undefined;
    plate.say(text);
    const own = this.#marks.get(unit.id)?.spot;
    const isInView = this.#isInView(clearArea());
    const near = (): Spot | undefined => layout.place(bases, plate.size, FARTHEST.plate, own, isInView);
    const far = [bases, plate.size, FARTHEST.lastResort, own] as const;
    const spot = near() ?? this.#overMarks(layout, near) ?? layout.place(...far, isInView) ?? layout.place(...far);
    const center = centerOf(bases);
    this.#show(plate.shape, spot ?? { ...center, anchor: center }, layout.zoom);
    return spot;
  }

  /** A plate is better on its neighbors' marks than far from its unit. */
  #overMarks(layout: BadgeLayout, place: () => Spot | undefined): Spot | undefined {
    const spots = [...this.#marks.values()].flatMap(({ spot }) => spot ?? []);
    layout.remove(spots);
    const found = place();
    layout.add(spots);
    return found;
  }

  #isInView({ left, top, right, bottom }: ScreenArea): (spot: Spot) => boolean {
    const from = this.container.toLocal({ x: left, y: top });
    const to = this.container.toLocal({ x: right, y: bottom });
    return ({ x, y, width, height }) =>
      x - width / 2 >= from.x && x + width / 2 <= to.x && y - height / 2 >= from.y && y + height / 2 <= to.y;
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
