import { attackBonus, defenseBonus } from "../fight/results.ts";
import { causesOf, modifierOf, type Approach } from "../fight/modifiers.ts";
import { basesLeft } from "../fight/armies.ts";
import { oddsOf } from "../fight/odds.ts";
import type { Base } from "../../geometry/base.ts";
import { CONTACT, edgeFacing } from "../contact.ts";
import { bearing } from "../maneuvers/body.ts";
import type { Unit } from "../state.ts";
import { isShooter } from "./briefing.ts";
import type { Situation, Troop } from "./situation.ts";

// All worth is counted in bases.
const DISORDER = 0.4;
/** What a unit's last base is worth beyond any other, since the unit goes with it. */
const LAST_BASE = 0.3;
/** What the base that breaks an army is worth beyond any other. */
const BREAKING = 0.6;
/** An enemy is taken to be able to charge what lies within this many degrees of its facing. */
const THREATENED_ARC = 80;
/** The chance that an enemy charges a unit though another is as near, and that a shooter charges at all. */
const ELSEWHERE = 0.2;
const SHY = 0.3;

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

/** The enemies that could charge a place in their next bound. One that is in melee may be free by then. */
export function chargersOf(situation: Situation, frame: Base): Troop[] {
  return situation.foes.filter(
    (foe) =>
      !foe.unit.artillery &&
      situation.apart(frame, foe.frame) <= foe.unit.move &&
      Math.abs(bearing(foe.frame, frame)) <= THREATENED_ARC,
  );
}

/** Whether an enemy has another of this side's units within its reach. */
export function isOccupied(situation: Situation, foe: Troop, but: Unit): boolean {
  return situation.friends.some(
    ({ unit, frame }) => unit.id !== but.id && situation.apart(frame, foe.frame) <= foe.unit.move,
  );
}

/** The fighting troops that would have a charge at a unit that stood there, and have none otherwise. */
export function temptedBy(situation: Situation, unit: Unit, frame: Base): Troop[] {
  return chargersOf(situation, frame).filter((foe) => !isShooter(foe.unit) && !isOccupied(situation, foe, unit));
}

/** A charge that may come, and how likely it is. */
interface Threat {
  foe: Unit;
  lead: number;
  chance: number;
}

function threatOf(situation: Situation, unit: Unit, frame: Base, charger: Troop): Threat {
  const away = situation.apart(frame, charger.frame);
  const isShaken = away <= CONTACT || situation.touching(charger).length > 0;
  const foe = { ...charger.unit, charged: true, disordered: charger.unit.disordered || isShaken };
  const isNearer = (friend: Troop): boolean =>
    friend.unit.id !== unit.id && situation.apart(friend.frame, charger.frame) < away + CONTACT;
  const chance = (situation.friends.some(isNearer) ? ELSEWHERE : 1) * (isShooter(foe) ? SHY : 1);
  const flank = edgeFacing(frame, charger.frame) !== "front";
  return { foe, lead: leadOf(situation, foe, unit, { melee: true, flank }), chance };
}

/** What the enemy's charges would cost a unit that stood there. It can strike back at only one. */
export function chargeRisk(situation: Situation, unit: Unit, frame: Base): number {
  const threats = chargersOf(situation, frame).map((foe) => threatOf(situation, unit, frame, foe));
  const [first, ...others] = threats.sort((one, other) => other.chance - one.chance || other.lead - one.lead);
  if (!first) return 0;
  const reply = leadOf(situation, unit, first.foe, { melee: true });
  const alone = harm(situation, unit, [first.lead], false);
  let risk = first.chance * (alone - harm(situation, first.foe, [reply], false));
  for (const { lead, chance } of others) {
    risk += chance * (harm(situation, unit, [first.lead, lead], false) - alone * first.chance);
  }
  return risk;
}

/** What the enemies that now have a unit in range would cost it, if it stood as `unit` says. */
export function shotRisk(situation: Situation, { frame }: Troop, unit: Unit): number {
  const shooters = situation.foes.filter(
    (foe) => foe.unit.range && situation.apart(frame, foe.frame) <= foe.unit.range,
  );
  const leads = shooters.map((foe) => leadOf(situation, foe.unit, unit, { melee: false }));
  return leads.length ? harm(situation, unit, [Math.max(...leads)], true) : 0;
}
