import { attackBonus, defenseBonus } from "../fight/results.ts";
import { causesOf, modifierOf, type Approach } from "../fight/modifiers.ts";
import { basesLeft } from "../fight/armies.ts";
import { oddsOf } from "../fight/odds.ts";
import type { Base } from "../../geometry/base.ts";
import { edgeFacing } from "../contact.ts";
import { bearing } from "../maneuvers/body.ts";
import type { Unit } from "../state.ts";
import type { Situation, Troop } from "./situation.ts";

// All worth is counted in bases.
const DISORDER = 0.2;
/** What a unit's last base is worth beyond any other, since the unit goes with it. */
const LAST_BASE = 0.3;
/** What the base that breaks an army is worth beyond any other. */
const BREAKING = 0.6;
/** An enemy is taken to be able to charge what lies within this many degrees of its facing. */
const THREATENED_ARC = 80;

function baseWorth({ view }: Situation, unit: Unit): number {
  const army = view.armies.find(({ side }) => side === unit.side);
  const breaks = army && army.breaksAt - army.lost <= 1;
  return 1 + (basesLeft(unit).length === 1 ? LAST_BASE : 0) + (breaks ? BREAKING : 0);
}

function leadOf({ view }: Situation, unit: Unit, target: Unit, approach: Approach): number {
  const modifier = modifierOf(causesOf(view.options.chart, unit, target, approach));
  return attackBonus(unit) + modifier - defenseBonus(target);
}

/** What a unit can expect to lose to attacks with these leads. */
function harm(situation: Situation, victim: Unit, leads: number[], sideways: boolean): number {
  if (!leads.length) return 0;
  const odds = oddsOf(leads, sideways);
  const shaken = victim.disordered ? 0 : (1 - odds.holds) * DISORDER;
  return odds["loses-base"] * baseWorth(situation, victim) + shaken;
}

/** The leads of the attacks that the rest of the side already has on an enemy. */
function leadsOn(situation: Situation, foe: Troop, but: Unit): number[] {
  const touching = situation.touching(foe);
  return situation.friends.flatMap((friend) => {
    const { unit } = friend;
    const melee = touching.includes(friend);
    const aims = melee || (unit.shoots && unit.target === foe.unit.id);
    return aims && unit.id !== but.id ? leadOf(situation, unit, foe.unit, { melee }) : [];
  });
}

/** What one more attack adds to an enemy's losses. Only the highest attack on it counts. */
function addedHarm(situation: Situation, unit: Unit, foe: Troop, approach: Approach): number {
  const leads = leadsOn(situation, foe, unit);
  const wasSideways = !situation.touching(foe).length;
  const all = [...leads, leadOf(situation, unit, foe.unit, approach)];
  const after = harm(situation, foe.unit, all, wasSideways && !approach.melee);
  return after - harm(situation, foe.unit, leads, wasSideways);
}

export function shotWorth(situation: Situation, unit: Unit, foe: Troop): number {
  return addedHarm(situation, unit, foe, { melee: false });
}

/** What a unit gains in this bound's melee, less what it risks. An enemy that is busy with a friend cannot strike back. */
export function meleeWorth(situation: Situation, unit: Unit, foe: Troop, flank: boolean): number {
  const gain = addedHarm(situation, unit, foe, { melee: true, flank });
  if (situation.touching(foe).some((friend) => friend.unit.id !== unit.id)) return gain;
  return gain - harm(situation, unit, [leadOf(situation, foe.unit, unit, { melee: true })], false);
}

/** What a charge of one unit at another gains on the whole, with nobody else about. */
export function chargeWorth(situation: Situation, unit: Unit, target: Unit, flank = false): number {
  const charger = { ...unit, charged: true, tactic: undefined };
  const blow = leadOf(situation, charger, target, { melee: true, flank });
  const reply = leadOf(situation, target, charger, { melee: true });
  return harm(situation, target, [blow], false) - harm(situation, unit, [reply], false);
}

/** The enemies that could charge a place in their next bound. */
export function chargersOf(situation: Situation, frame: Base): Troop[] {
  return situation.foes.filter(
    (foe) =>
      !foe.unit.artillery &&
      situation.apart(frame, foe.frame) <= foe.unit.move &&
      Math.abs(bearing(foe.frame, frame)) <= THREATENED_ARC &&
      !situation.touching(foe).length,
  );
}

/** What the enemy's best charge would cost a unit that stood there. */
export function chargeRisk(situation: Situation, unit: Unit, frame: Base): number {
  const risks = chargersOf(situation, frame).map((foe) =>
    chargeWorth(situation, foe.unit, unit, edgeFacing(frame, foe.frame) !== "front"),
  );
  return Math.max(0, ...risks);
}

/** What the enemies that now have a unit in range would cost it, if it stood as `unit` says. */
export function shotRisk(situation: Situation, { frame }: Troop, unit: Unit): number {
  const shooters = situation.foes.filter(
    (foe) => foe.unit.range && situation.apart(frame, foe.frame) <= foe.unit.range,
  );
  const leads = shooters.map((foe) => leadOf(situation, foe.unit, unit, { melee: false }));
  return leads.length ? harm(situation, unit, [Math.max(...leads)], true) : 0;
}
