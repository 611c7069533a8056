import type { Area } from "../../../rules/geometry/areas.ts";
import { distance, fromBase, within, type Point } from "../../../rules/geometry/base.ts";
import { combatRadius, type Deployed } from "../../../rules/orders/engagement.ts";
import { basesLeft } from "../../../rules/orders/fight/armies.ts";
import type { Pair } from "../../../rules/orders/fight/pairs.ts";
import type { Order } from "../../../rules/orders/order.ts";
import { byId } from "../../../rules/orders/state.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import type { Footprint } from "../../../rules/orders/map-facts.ts";
import { allowanceOf, centerOf } from "../documents/march.ts";
import { badgeText, type BadgeText, type Battlefield } from "./badge-text.ts";
import { Badges } from "./badges.ts";
import { FightMarks } from "./fight-marks.ts";
import { around, drawAround, drawArrow, zonesAround, type Zone } from "./shapes.ts";

/** A token stands on whole pixels, so it may be this far from where the rules have it. */
const ROUNDING = 2;

/** All that a painter needs of a map. It need not have tokens. */
export interface Ground {
  /** Pixels to one unit of the scene, and to one space of its grid. */
  pixels: number;
  gridSize: number;
  areas: readonly Area[];
  /** The fight that would end the bound now. */
  pairs?: Pair[];
  /** Whether a base is on this map at all, in sight or not. */
  has(base: string): boolean;
  /** Where a base is drawn now, in pixels, if it is in sight. */
  locate(base: string): Footprint | undefined;
  /** Where a base that is being dragged still stands. */
  draggedFrom(base: string): Footprint | undefined;
}

interface Painted extends Deployed {
  /** None while it is out of sight, or once the battle is over. */
  text?: BadgeText;
}

/** How the user is looking at a battle. The units are given by id. */
export interface Attention {
  zoom: number;
  selected?: string;
  hovered?: string;
  /** A ghost is on the map, and no badge is to cover it or its label. */
  maneuvering?: boolean;
}

function colorOf(view: OrdersView, side: string): string {
  return byId(view.sides, side)?.color ?? "#ffffff";
}

/** The Combat Radii of one side's units that a unit is in, or could enter by moving so many inches. */
function radiiNear({ view, units, pixels }: Battlefield, { bases }: Deployed, side: string, move: number): Zone[] {
  const inch = view.options.scale * pixels;
  return units.flatMap((enemy) => {
    const radius = enemy.unit.side === side ? combatRadius(enemy.unit) : null;
    if (radius === null) return [];
    const isNear = bases.some((own) => enemy.bases.some((theirs) => within(own, theirs, (radius + move) * inch)));
    return isNear ? zonesAround(enemy.bases, radius * inch) : [];
  });
}

/** Where a unit's move began, until the move is made. Taking the bases up again brings it back. */
function startOfMove(ground: Ground, { unit, bases }: Deployed): Footprint[] {
  const { pixels } = ground;
  const start = bases.flatMap((base) => {
    const from = byId(unit.march?.from ?? [], base.id);
    return from ? { ...base, ...from, x: from.x * pixels, y: from.y * pixels } : [];
  });
  const isDragged = bases.some(({ id }) => ground.draggedFrom(id));
  const hasLeft = start.some((from) => distance(from, byId(bases, from.id) ?? from) > ROUNDING);
  return isDragged || !hasLeft ? start : [];
}

/** Draws one view of a battle: a badge for each unit, the orders' arrows, and what concerns the selected unit. */
export class BattlePainter {
  readonly container = new PIXI.Container();
  readonly #shapes = this.container.addChild(new PIXI.Graphics());
  readonly #fight = new FightMarks();
  readonly #badges = new Badges();
  /** By unit. */
  readonly #painted = new Map<string, Painted>();
  #leftBehind: Footprint[] = [];
  #field?: Battlefield;

  constructor() {
    this.container.addChild(this.#fight.container, this.#badges.container);
  }

  /** Draws everything afresh. */
  paint(view: OrdersView, ground: Ground, attention: Attention): void {
    this.#painted.clear();
    this.#badges.reset();
    for (const unit of view.units) {
      if (unit.bases.some((base) => ground.has(base))) this.#painted.set(unit.id, { unit, bases: [] });
    }
    this.repaint(view, ground, attention, this.#painted.keys());
  }

  /** For the same view as was last painted, when only the bases of these units have moved. */
  repaint(view: OrdersView, ground: Ground, attention: Attention, units: Iterable<string>): void {
    const moved = [...units].flatMap((id) => this.#painted.get(id) ?? []);
    for (const each of moved) each.bases = basesLeft(each.unit).flatMap((base) => ground.locate(base) ?? []);
    const { pixels, areas, pairs } = ground;
    const field: Battlefield = { view, units: [...this.#painted.values()], pixels, areas, pairs };
    this.#field = field;
    const chosen = this.#painted.get(attention.selected ?? "");
    for (const each of moved) {
      const dragged = each.unit.bases.some((base) => ground.draggedFrom(base));
      const shown = each.bases.length && !view.over;
      each.text = shown ? badgeText(field, each, { selected: each === chosen, dragged }) : undefined;
    }
    this.#leftBehind = field.units.flatMap(({ unit }) => unit.bases.flatMap((base) => ground.draggedFrom(base) ?? []));
    this.drawBadges(attention);
    this.#shapes.clear();
    if (chosen && !view.over) {
      this.#drawRadii(field, ground, chosen);
      this.#drawOutlines(view, ground, chosen);
    }
    for (const each of field.units) this.#drawOrder(view, ground, each, each === chosen);
  }

  /** All that a change of the zoom, or of what is hovered, calls for. */
  drawBadges({ zoom, selected, hovered, maneuvering }: Attention): void {
    const attended = maneuvering ? [] : [selected, hovered];
    const expanded = [...new Set(attended)].flatMap((id) => this.#painted.get(id ?? "") ?? []);
    if (this.#field) this.#fight.draw(this.#field, zoom);
    this.#badges.draw([...this.#painted.values()], expanded, zoom, this.#leftBehind);
  }

  /** The id of the unit whose mark is at this point of the scene. */
  unitMarkedAt(point: Point): string | undefined {
    return this.#badges.unitAt(point);
  }

  /** For each enemy side, one heavy outline of the radii that the unit is in, and a light one of those in its reach. */
  #drawRadii(field: Battlefield, { gridSize }: Ground, chosen: Deployed): void {
    for (const { id, color } of field.view.sides) {
      if (id === chosen.unit.side) continue;
      this.#drawZones(radiiNear(field, chosen, id, chosen.unit.move), color, gridSize / 20);
      this.#drawZones(radiiNear(field, chosen, id, 0), color, gridSize / 10);
    }
  }

  /** Where zones overlap their tints add up, so each is fainter the more there are. */
  #drawZones(zones: Zone[], color: string, line: number): void {
    if (!zones.length) return;
    this.#shapes.lineStyle(0).beginFill(color, 0.14 / Math.sqrt(zones.length));
    for (const zone of zones) this.#shapes.drawPolygon(around(zone));
    this.#shapes.endFill().lineStyle(line, color);
    drawAround(this.#shapes, zones);
  }

  /** How far the unit may go. A token's art may be locked against turning, so its true outline and its front too. */
  #drawOutlines(view: OrdersView, ground: Ground, chosen: Deployed): void {
    const { pixels, gridSize } = ground;
    const { unit, bases } = chosen;
    const line = gridSize / 25;
    const start = startOfMove(ground, chosen);
    this.#shapes.lineStyle(line, 0xffffff, 0.9);
    drawAround(this.#shapes, zonesAround(start, allowanceOf(unit) * view.options.scale * pixels));
    drawAround(this.#shapes, zonesAround(bases, line));
    for (const base of bases) {
      const edge = base.height / 2;
      const pointer = [
        { x: -5 * line, y: edge + line },
        { x: 0, y: edge + 6 * line },
        { x: 5 * line, y: edge + line },
      ];
      this.#shapes
        .beginFill(0xffffff)
        .drawPolygon(pointer.map((offset) => fromBase(base, offset)))
        .endFill();
    }
  }

  /** An arrow to the order's target, and a fainter one on to the follow-up's. */
  #drawOrder(view: OrdersView, ground: Ground, { unit, bases }: Deployed, selected: boolean): void {
    if (!unit.order || !bases.length) return;
    const alpha = selected ? 0.95 : 0.4;
    let from = centerOf(bases);
    for (const [index, target] of [unit.order.target, unit.order.followUp?.target].entries()) {
      const to = this.#pointOf(target, ground);
      if (!to) continue;
      drawArrow(this.#shapes, from, to, ground.gridSize * 0.6, colorOf(view, unit.side), alpha / (index + 1));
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
