import { DEFAULT_LEVEL } from "../../conduct.ts";
import { isRefusal } from "../../game.ts";
import { gap, within, type Base } from "../../geometry/base.ts";
import { CONTACT } from "../contact.ts";
import { frameOf } from "../maneuvers/body.ts";
import { planManeuver } from "../maneuvers/plan.ts";
import type { Maneuver, UnitMove } from "../maneuvers/types.ts";
import { footprints, type Footprint, type MapFacts } from "../map-facts.ts";
import { byId, type Unit } from "../state.ts";
import { actionTerms, type Terms } from "../terms.ts";
import type { OrdersView } from "../view.ts";
import { SKILLS, type Skill } from "./skill.ts";

/** A unit on the map, with the rectangle round its bases. */
export interface Troop {
  unit: Unit;
  bases: Footprint[];
  frame: Base;
}

/** An action of one unit, and where it is to lead. */
export type Wish = Omit<Maneuver, "units">;

/** A wish that the rules allow, with its price and where it ends. */
export interface Course {
  wish: Wish;
  terms: Terms;
  move: UnitMove;
  frame: Base;
}

/** A base that has not changed keeps its frame from one command to the next. */
const framed = new WeakMap<Footprint, Pick<Troop, "bases" | "frame">>();

function troopOf(unit: Unit, facts: MapFacts): Troop | undefined {
  const all = unit.lost ? [] : footprints(unit, facts);
  const [first] = all;
  if (!first) return undefined;
  const bases = all.filter(({ scene }) => scene === first.scene);
  const known = framed.get(first);
  const isKnown = known?.bases.length === bases.length && known.bases.every((base, index) => base === bases[index]);
  const shape = isKnown ? known : { bases, frame: frameOf(bases) };
  framed.set(first, shape);
  return { unit, ...shape };
}

const gaps = new WeakMap<Base, WeakMap<Base, number>>();

function gapBetween(one: Base, other: Base): number {
  const known = gaps.get(one) ?? new WeakMap<Base, number>();
  const between = known.get(other) ?? gap(one, other);
  gaps.set(one, known.set(other, between));
  return between;
}

/** The battle as one side knows it. It looks at no base but those of the units in its view. */
export class Situation {
  readonly skill: Skill;
  /** Scene units to the inch. */
  readonly scale: number;
  readonly friends: Troop[];
  readonly foes: Troop[];
  readonly #touching = new Map<Troop, Troop[]>();

  constructor(
    readonly view: OrdersView,
    readonly facts: MapFacts,
    readonly side: string,
  ) {
    this.skill = SKILLS[byId(view.sides, side)?.level ?? DEFAULT_LEVEL];
    this.scale = view.options.scale;
    const troops = view.units.flatMap((unit) => troopOf(unit, facts) ?? []);
    this.friends = troops.filter(({ unit }) => unit.side === side);
    this.foes = troops.filter(({ unit }) => unit.side !== side && !unit.hidden);
  }

  /** In inches, from edge to edge. */
  apart(one: Base, other: Base): number {
    return gapBetween(one, other) / this.scale;
  }

  /** The inches from a place to the nearest enemy. */
  clearance(frame: Base): number {
    return Math.min(...this.foes.map((foe) => this.apart(frame, foe.frame)));
  }

  /** The enemies that it is in contact with. */
  touching(troop: Troop): Troop[] {
    const known = this.#touching.get(troop);
    if (known) return known;
    const touches = (other: Troop): boolean =>
      this.apart(troop.frame, other.frame) <= CONTACT &&
      troop.bases.some((own) => other.bases.some((theirs) => within(own, theirs, CONTACT * this.scale)));
    const found = (troop.unit.side === this.side ? this.foes : this.friends).filter(touches);
    this.#touching.set(troop, found);
    return found;
  }

  /** The enemies within so many inches, from the nearest. */
  foesWithin({ frame }: Troop, inches: number): Troop[] {
    const away = (foe: Troop): number => this.apart(frame, foe.frame);
    return this.foes.filter((foe) => away(foe) <= inches).sort((one, other) => away(one) - away(other));
  }

  /** Nothing if the unit may not try it now, or has no room for it. */
  course({ unit }: Troop, wish: Wish): Course | undefined {
    const terms = actionTerms(this.view, unit, wish.action);
    if (isRefusal(terms)) return undefined;
    const plan = planManeuver(this.view, this.facts, { ...wish, units: [unit.id] });
    const move = isRefusal(plan) ? undefined : plan.moves[0];
    return move && { wish, terms, move, frame: frameOf(move.bases) };
  }
}
