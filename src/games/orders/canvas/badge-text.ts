import { t } from "../../../foundry/text.ts";
import { areaAt, type Area } from "../../../rules/geometry/areas.ts";
import { engagement, isSheltered, type Deployed } from "../../../rules/orders/engagement.ts";
import { isLed } from "../../../rules/orders/fight/modifiers.ts";
import type { Pair } from "../../../rules/orders/fight/pairs.ts";
import type { Grounds, Unit } from "../../../rules/orders/state.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { allowanceOf, marched } from "../documents/march.ts";
import { pairWords } from "../../../wording/orders/fight/pairs.ts";
import { progressOf, unitName, type Progress } from "../../../wording/orders/words.ts";

/** A battle as one screen has it on the map. */
export interface Battlefield {
  view: OrdersView;
  /** Each with the bases that this screen can see, in pixels, where they are drawn now. */
  units: Deployed[];
  /** Pixels to one unit of the scene. */
  pixels: number;
  areas: readonly Area[];
  /** The fight that would end the bound now. */
  pairs?: Pair[];
}

/** What a unit's small mark shows. An alarm is for an enemy on its flank or rear, or a move that went too far. */
export type Sign = Progress | "waiting" | "alarm";

export interface BadgeText {
  lines: string[];
  engaged: boolean;
  sign?: Sign;
  /** For a unit that is about to attack: its lead, and its chance of driving the enemy back. */
  attack?: { lead: string; drives: string };
}

/** What the user is doing with a unit. */
export interface Handling {
  selected: boolean;
  dragged: boolean;
}

function causeOf({ view, units }: Battlefield, { why, by }: Grounds): string[] {
  if (why === "clear") return [];
  const inSight = units.some(({ unit, bases }) => unit.id === by && bases.length);
  return [t(`DOMINOES.orders.badge.${why}`, { name: inSight ? unitName(view, by) : t("DOMINOES.unseen") })];
}

function inchesMoved({ view, pixels, areas }: Battlefield, { unit, bases }: Deployed): number {
  const places = bases.map(({ id, x, y, elevation = 0 }) => ({
    id,
    x: x / pixels,
    y: y / pixels,
    elevation: elevation / pixels,
  }));
  return marched(view, unit, places, { areas, pixels });
}

function signOf(view: OrdersView, unit: Unit, moved: number): Sign | undefined {
  if (unit.contact || moved > allowanceOf(unit)) return "alarm";
  return unit.side === view.side ? (progressOf(view, unit) ?? "waiting") : undefined;
}

function distanceOf(unit: Unit, moved: number, selected: boolean): string[] {
  const allowed = allowanceOf(unit);
  const distances = { moved: t.number(moved), allowed: t.number(allowed) };
  if (moved > allowed) return [t("DOMINOES.orders.badge.tooFar", distances)];
  return selected && allowed ? [t("DOMINOES.orders.badge.moved", distances)] : [];
}

function stateInFights({ options }: OrdersView, unit: Unit): string[] {
  const lines = unit.disordered ? [t("DOMINOES.fight.badge.disordered")] : [];
  return options.fights && isLed(unit) ? [t("DOMINOES.fight.badge.general"), ...lines] : lines;
}

function attackOf({ view, units, pairs = [] }: Battlefield, { id }: Unit): Pick<BadgeText, "lines" | "attack"> {
  const pair = pairs.find(({ unit }) => unit === id);
  if (!pair) return { lines: [] };
  const { lead, terms, drives, odds } = pairWords(view, pair);
  const inSight = units.some(({ unit, bases }) => unit.id === pair.target && bases.length);
  const name = inSight ? unitName(view, pair.target) : t("DOMINOES.unseen");
  const heading = t(pair.melee ? "DOMINOES.fight.badge.strikes" : "DOMINOES.fight.badge.shoots", { name, lead });
  return { lines: [heading, terms, odds].filter(Boolean), attack: { lead, drives } };
}

/** A dragged unit is told what it would be where it is held, going only by the enemies that this screen can see. */
export function badgeText(field: Battlefield, deployed: Deployed, { selected, dragged }: Handling): BadgeText {
  const { view, units, pixels, areas } = field;
  const { unit, bases } = deployed;
  const sheltered = dragged ? isSheltered(bases, (base) => !!areaAt(base, "cover", areas)) : unit.sheltered;
  const held = { unit: { ...unit, sheltered }, bases };
  const { engaged, grounds } = dragged ? engagement(held, units, view.options.scale * pixels) : unit;
  const moved = inchesMoved(field, deployed);
  const coming = dragged ? undefined : attackOf(field, unit);
  const lines = [
    t(`DOMINOES.orders.badge.${progressOf(view, unit) ?? "waiting"}`, { name: unit.name }),
    t(engaged ? "DOMINOES.orders.engaged" : "DOMINOES.orders.free"),
    ...causeOf(field, grounds),
    ...(sheltered && grounds.why !== "cover" ? [t("DOMINOES.orders.badge.cover")] : []),
    ...(unit.contact ? [t(`DOMINOES.orders.badge.${unit.contact.arc}`)] : []),
    ...distanceOf(unit, moved, selected),
    ...stateInFights(view, unit),
    ...(coming?.lines ?? []),
  ];
  return { lines, engaged, sign: signOf(view, unit, moved), attack: coming?.attack };
}
