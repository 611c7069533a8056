import { fromBase, within, type Point } from "../../../rules/geometry/base.ts";
import { combatRadius, type Deployed } from "../../../rules/orders/engagement.ts";
import type { Order } from "../../../rules/orders/order.ts";
import { byId } from "../../../rules/orders/state.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import type { Footprint } from "../../../rules/orders/map-facts.ts";
import { allowanceOf, centerOf } from "../documents/march.ts";
import { badgeText, type Battlefield } from "./badge-text.ts";
import { Badge } from "./badge.ts";
import { around, drawAround, drawArrow } from "./shapes.ts";

/** All that a painter needs of a map. It need not have tokens. */
export interface Ground {
  /** Pixels to one unit of the scene, and to one space of its grid. */
  pixels: number;
  gridSize: number;
  /** Whether a base is on this map at all, in sight or not. */
  has(base: string): boolean;
  /** Where a base is drawn now, in pixels, if it is in sight. */
  locate(base: string): Footprint | undefined;
  isDragged(base: string): boolean;
}

interface Painted extends Deployed {
  badge: Badge;
}

function colorOf(view: OrdersView, side: string): string {
  return byId(view.sides, side)?.color ?? "#ffffff";
}

/** Draws one view of a battle: a badge for each unit, the orders' arrows, and what concerns the selected unit. */
export class BattlePainter {
  readonly container = new PIXI.Container();
  readonly #marks = this.container.addChild(new PIXI.Graphics());
  /** By unit. */
  #painted = new Map<string, Painted>();

  /** Draws everything afresh. Badges are kept, since drawing their text is the slow part. */
  paint(view: OrdersView, ground: Ground, selected: string | undefined): void {
    const before = this.#painted;
    this.#painted = new Map();
    for (const unit of view.units) {
      if (!unit.bases.some((base) => ground.has(base))) continue;
      const badge = before.get(unit.id)?.badge ?? this.#addBadge();
      before.delete(unit.id);
      this.#painted.set(unit.id, { unit, bases: [], badge });
    }
    for (const { badge } of before.values()) badge.plate.destroy({ children: true });
    this.repaint(view, ground, selected, this.#painted.keys());
  }

  /** For the same view as was last painted, when only the bases of these units have moved. */
  repaint(view: OrdersView, ground: Ground, selected: string | undefined, units: Iterable<string>): void {
    const moved = [...units].flatMap((id) => this.#painted.get(id) ?? []);
    for (const each of moved) each.bases = each.unit.bases.flatMap((base) => ground.locate(base) ?? []);
    const field: Battlefield = { view, units: [...this.#painted.values()], pixels: ground.pixels };
    const chosen = selected === undefined ? undefined : this.#painted.get(selected);
    for (const each of moved) {
      const dragged = each.unit.bases.some((base) => ground.isDragged(base));
      each.badge.say(badgeText(field, each, { selected: each === chosen, dragged }));
      each.badge.place(view.over ? [] : each.bases, ground.gridSize);
    }
    // The selected unit's badge lies over any that it meets.
    if (chosen) this.container.addChild(chosen.badge.plate);
    this.#marks.clear();
    if (chosen && !view.over) {
      this.#drawRadii(field, ground, chosen);
      this.#drawOutlines(view, ground, chosen);
    }
    for (const each of field.units) this.#drawOrder(view, ground, each, each === chosen);
  }

  #addBadge(): Badge {
    const badge = new Badge();
    this.container.addChild(badge.plate);
    return badge;
  }

  /** The radii that matter are those that the unit is in, or could enter with one full move. */
  #drawRadii({ view, units }: Battlefield, { pixels, gridSize }: Ground, { unit, bases }: Deployed): void {
    const inch = view.options.scale * pixels;
    for (const enemy of units) {
      const radius = enemy.unit.side === unit.side ? null : combatRadius(enemy.unit);
      const isWithin = (inches: number): boolean =>
        bases.some((own) => enemy.bases.some((theirs) => within(own, theirs, inches * inch)));
      if (radius === null || !isWithin(radius + unit.move)) continue;
      const weight = isWithin(radius) ? 2 : 1;
      const color = colorOf(view, enemy.unit.side);
      this.#marks.lineStyle(0).beginFill(color, (0.1 * weight) / enemy.bases.length);
      for (const theirs of enemy.bases) this.#marks.drawPolygon(around(theirs, radius * inch));
      this.#marks.endFill().lineStyle((weight * gridSize) / 20, color);
      drawAround(this.#marks, enemy.bases, radius * inch);
    }
  }

  /** How far the unit may go. A token's art may be locked against turning, so its true outline and its front too. */
  #drawOutlines(view: OrdersView, { pixels, gridSize }: Ground, { unit, bases }: Deployed): void {
    const line = gridSize / 25;
    const start = bases.flatMap((base) => {
      const from = byId(unit.march?.from ?? [], base.id);
      return from ? { ...base, ...from, x: from.x * pixels, y: from.y * pixels } : [];
    });
    this.#marks.lineStyle(line, 0xffffff, 0.9);
    drawAround(this.#marks, start, allowanceOf(unit) * view.options.scale * pixels);
    drawAround(this.#marks, bases, line);
    for (const base of bases) {
      const edge = base.height / 2;
      const pointer = [
        { x: -5 * line, y: edge + line },
        { x: 0, y: edge + 6 * line },
        { x: 5 * line, y: edge + line },
      ];
      this.#marks
        .beginFill(0xffffff)
        .drawPolygon(pointer.map((offset) => fromBase(base, offset)))
        .endFill();
    }
  }

  /** An arrow to the order's target, and a fainter one on to the follow-up's. */
  #drawOrder(view: OrdersView, ground: Ground, { unit, bases }: Deployed, selected: boolean): void {
    if (!unit.order || !bases.length) return;
    const alpha = selected ? 0.95 : 0.6;
    let from = centerOf(bases);
    for (const [index, target] of [unit.order.target, unit.order.followUp?.target].entries()) {
      const to = this.#pointOf(target, ground);
      if (!to) continue;
      drawArrow(this.#marks, from, to, ground.gridSize * 0.6, colorOf(view, unit.side), alpha / (index + 1));
      from = to;
    }
  }

  #pointOf(target: Order["target"], { pixels }: Ground): Point | undefined {
    if (target === undefined) return undefined;
    if (typeof target === "object") return { x: target.x * pixels, y: target.y * pixels };
    const bases = this.#painted.get(target)?.bases;
    return bases?.length ? centerOf(bases) : undefined;
  }
}
