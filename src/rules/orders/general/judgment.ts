import type { Base } from "../../geometry/base.ts";
import { clamp } from "../../numbers.ts";
import { edgeFacing } from "../contact.ts";
import { isSheltered } from "../engagement.ts";
import { bearing } from "../maneuvers/body.ts";
import type { Unit } from "../state.ts";
import { isShooter } from "./briefing.ts";
import { remoteness } from "./courses.ts";
import type { Hunt } from "./quarry.ts";
import type { Course, Situation, Troop } from "./situation.ts";
import { chargeRisk, isOccupied, meleeWorth, shotRisk, shotWorth, temptedBy } from "./worth.ts";

// All worth is counted in bases.
/** For a whole move toward the enemy. */
const ADVANCE = 0.05;
/** For a whole move round something, which is too little to spend a pip on. */
const DETOUR = 0.02;
/** For being back in good order, beyond what it saves in the next fight. */
const GOOD_ORDER = 0.25;
/** For each inch that a unit is ahead of its line. */
const OUT_OF_LINE = 0.04;
/** For each inch that a charge after a march takes it ahead of its line. */
const ALONE = 0.15;
/** For any charge, once all caution is gone. */
const IMPATIENCE = 0.25;
/** How much the danger after a charge counts, which is reckoned as if the charger came out of it disordered. */
const SEQUEL = 0.6;
/** For each other enemy that a charge brings into the fight. */
const STIRRED = 0.1;
/** For being placed to fall on an enemy that a friend keeps busy. */
const SUPPORT = 0.05;
/** For leaving the first charge to an enemy that was out of reach. */
const FIRST_CHARGE = 0.15;
/** The inches that a unit may be ahead of its line. */
const LINE_DEPTH = 1.5;
/** A charge is counted on within these many degrees, and with these many inches to spare. */
const CHARGE_ARC = 55;
const SPARE = 0.5;
/** Caution wanes between these rounds, so that two careful generals still come to blows. */
const CAREFUL_UNTIL = 6;
const RECKLESS_FROM = 10;

const REFORMS = ["reform-in-place", "reform-forward", "fall-back-and-reform"];

function patienceOf({ view }: Situation): number {
  return clamp((RECKLESS_FROM - view.round) / (RECKLESS_FROM - CAREFUL_UNTIL), 0, 1);
}

/** It is no use waiting for an enemy most of whose fighting troops stood idle through their last bound. */
function isEnemyWaiting(situation: Situation): boolean {
  const line = situation.foes.filter((foe) => !isShooter(foe.unit) && !situation.touching(foe).length);
  const busy = line.filter(({ unit }) => unit.done || unit.freeUsed || unit.failed);
  return situation.view.bound > 1 && 2 * busy.length < line.length;
}

/** How far from the enemy the middle one of the fighting units will be, once all have moved. */
function lineOf(situation: Situation): number {
  const line = situation.friends.filter(({ unit }) => unit.move && !isShooter(unit));
  const ends = line.map(({ unit, frame }) => situation.clearance(frame) - (unit.done ? 0 : unit.move));
  return ends.sort((one, other) => one - other)[Math.floor(ends.length / 2)] ?? 0;
}

/** Weighs what one unit might do against standing still. */
export class Judgment {
  /** From 1 down to 0: how much the enemy's next bound counts. */
  readonly caution: number;
  /** The nearest that the unit may come to the enemy and still be in line, in inches. */
  readonly limit: number;
  readonly #isThreatened: boolean;
  readonly #standing: number;

  constructor(
    private readonly situation: Situation,
    private readonly troop: Troop,
    private readonly hunt: Hunt | undefined,
  ) {
    const patience = situation.skill.foresight ? patienceOf(situation) : 0;
    this.caution = isEnemyWaiting(situation) ? 0 : patience;
    const keepsLine = patience && !isShooter(troop.unit);
    this.limit = keepsLine ? Math.min(lineOf(situation) - LINE_DEPTH, situation.clearance(troop.frame)) : 0;
    this.#isThreatened = temptedBy(situation, troop.unit, troop.frame).length > 0;
    this.#standing = this.#worthOfPlace(troop.unit, troop.frame);
  }

  /** What trying a course is worth, in bases. */
  worthOf(course: Course): number {
    const worth = course.wish.action === "charge" ? this.#worthOfCharge(course) : this.#worthOfOther(course);
    return ((worth - this.#standing) * course.terms.chance) / 100;
  }

  #targetOf({ move }: Course): Troop | undefined {
    return this.situation.foes.find(({ unit }) => unit.id === move.target);
  }

  #worthOfCharge(course: Course): number {
    const { situation, troop } = this;
    const foe = this.#targetOf(course);
    if (!foe) return -Infinity;
    const charger = { ...troop.unit, charged: true, tactic: undefined };
    const fight = meleeWorth(situation, charger, foe, course.move.edge !== "front");
    const eagerness = isShooter(troop.unit) ? 0 : ADVANCE + IMPATIENCE * (1 - patienceOf(situation));
    const shaken = { ...troop.unit, tactic: undefined, disordered: true };
    const tempted = temptedBy(situation, shaken, course.frame).filter((each) => each !== foe).length;
    const danger = SEQUEL * chargeRisk(situation, shaken, course.frame) + STIRRED * tempted;
    const alone = troop.unit.done ? ALONE * Math.max(0, this.limit) : 0;
    return fight + eagerness - alone - this.caution * danger;
  }

  #worthOfOther(course: Course): number {
    const { situation, troop } = this;
    const unit = this.#unitAfter(course);
    const foe = this.#targetOf(course);
    const shot = foe && !troop.unit.shoots ? shotWorth(situation, unit, foe) : 0;
    const rallied = troop.unit.disordered && !unit.disordered ? GOOD_ORDER : 0;
    return shot + rallied + this.#worthOfGround(course) + this.#worthOfPlace(unit, course.frame);
  }

  #unitAfter({ wish: { action }, move }: Course): Unit {
    const { unit } = this.troop;
    const { isInCover } = this.situation.facts;
    const stays = action === "shoot" ? unit.tactic : undefined;
    return {
      ...unit,
      disordered: unit.disordered && !REFORMS.includes(action),
      tactic: unit.tactics.includes(action) ? action : stays,
      sheltered: isInCover && isSheltered(move.bases, isInCover),
    };
  }

  #worthOfGround({ frame }: Course): number {
    const { situation, troop, hunt } = this;
    if (!hunt) return 0;
    const left = (place: Base): number => remoteness(situation, troop, place, hunt.waypoint);
    const ahead = this.limit > 0 ? Math.max(0, this.limit - situation.clearance(frame)) : 0;
    const gained = (left(troop.frame) - left(frame)) / troop.unit.move;
    const closes = situation.apart(frame, hunt.quarry.frame) < situation.apart(troop.frame, hunt.quarry.frame);
    return (closes ? ADVANCE : DETOUR) * gained - OUT_OF_LINE * ahead;
  }

  /** The melee that it would be in, or else the danger from the enemy's next bound. */
  #worthOfPlace(unit: Unit, frame: Base): number {
    const { situation, troop } = this;
    const foe = situation.touching(troop).find((each) => situation.apart(frame, each.frame) < 0.5);
    if (foe) return meleeWorth(situation, unit, foe, edgeFacing(foe.frame, frame) !== "front");
    if (!this.caution) return 0;
    const offered = !this.#isThreatened && temptedBy(situation, unit, frame).length > 0;
    const risk = chargeRisk(situation, unit, frame) + shotRisk(situation, troop, unit);
    return this.#worthOfSupport(frame) - this.caution * (offered ? Math.max(0, risk) + FIRST_CHARGE : risk);
  }

  #worthOfSupport(frame: Base): number {
    const { situation, troop } = this;
    const isOpen = (foe: Troop): boolean =>
      situation.apart(frame, foe.frame) < troop.unit.move - SPARE &&
      Math.abs(bearing(frame, foe.frame)) < CHARGE_ARC &&
      isOccupied(situation, foe, troop.unit);
    return this.hunt && !isShooter(troop.unit) && situation.foes.some(isOpen) ? SUPPORT : 0;
  }
}
