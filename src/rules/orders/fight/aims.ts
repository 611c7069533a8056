import { directDistance, gap } from "../../geometry/base.ts";
import { contacts, type Contact } from "../contact.ts";
import type { Deployed } from "../engagement.ts";
import { footprints, type Footprint, type MapFacts } from "../map-facts.ts";
import { byId, type OrdersState, type PublicUnit } from "../state.ts";
import { causesOf, modifierOf, type Approach } from "./modifiers.ts";
import type { Cause } from "./schema.ts";

/** A state or a view. */
export type Battle = Pick<OrdersState, "options" | "units" | "side">;
export type Ground = Pick<MapFacts, "bases" | "scene">;
type OnMap = Deployed<PublicUnit>;

export interface PlannedAim {
  unit: string;
  target: string;
  melee: boolean;
  /** The sum of `causes`. A unit's own attack, and its disorder, come on top. */
  modifier: number;
  causes: Cause[];
  /** Every enemy that it could aim at, `target` too. */
  choices: string[];
}

/** The units on the map, and whom each touches. */
interface Field {
  battle: Battle;
  facts: Ground;
  units: Map<string, OnMap>;
  touching: Map<string, Contact[]>;
}

function fieldFor(battle: Battle, facts: Ground): Field {
  const all = battle.units.map((unit) => ({ unit, bases: unit.lost ? [] : footprints(unit, facts) }));
  const onMap = all.filter(({ bases }) => bases.length);
  return {
    battle,
    facts,
    units: new Map(onMap.map((each) => [each.unit.id, each])),
    touching: new Map(onMap.map((each) => [each.unit.id, contacts(each, onMap, battle.options.scale)])),
  };
}

function least(one: Footprint[], other: Footprint[], measure: (a: Footprint, b: Footprint) => number): number {
  return Math.min(...one.flatMap((own) => other.map((theirs) => measure(own, theirs))));
}

/** Those to its front come first, and among them the one that it meets most squarely. */
function foesInContact({ units, touching }: Field, { unit, bases }: OnMap): string[] {
  const rank = ({ edge }: Contact): number => Number(edge !== "front");
  const offset = ({ by }: Contact): number => least(bases, units.get(by)?.bases ?? [], directDistance);
  return (touching.get(unit.id) ?? [])
    .toSorted((one, other) => rank(one) - rank(other) || offset(one) - offset(other))
    .map(({ by }) => by);
}

/** The nearest first. A target that was chosen stays one, since a unit may shoot and then retreat out of range. */
function foesInRange({ battle, units }: Field, { unit, bases }: OnMap): string[] {
  if (!unit.shoots || unit.side !== battle.side) return [];
  return [...units.values()]
    .filter(({ unit: foe }) => foe.side !== unit.side && !foe.hidden)
    .map((foe) => ({ id: foe.unit.id, distance: least(bases, foe.bases, gap) }))
    .filter(({ id, distance }) => id === unit.target || distance <= unit.range * battle.options.scale)
    .sort((one, other) => one.distance - other.distance)
    .map(({ id }) => id);
}

function approachOf({ touching }: Field, unit: PublicUnit, target: PublicUnit): Approach {
  const contact = touching.get(target.id)?.find(({ by }) => by === unit.id);
  return contact ? { melee: true, flank: contact.edge !== "front" } : { melee: false };
}

function aimOf(field: Field, attacker: OnMap): PlannedAim | undefined {
  const { unit } = attacker;
  const touched = foesInContact(field, attacker);
  const choices = touched.length ? touched : foesInRange(field, attacker);
  const target = byId(field.battle.units, choices.find((id) => id === unit.target) ?? choices[0]);
  if (!target) return undefined;
  const approach = approachOf(field, unit, target);
  const causes = causesOf(field.battle.options.chart, unit, target, approach);
  return { unit: unit.id, target: target.id, melee: approach.melee, modifier: modifierOf(causes), causes, choices };
}

/** Who would aim at whom if the bound ended now. */
export function aimsOf(battle: Battle, facts: Ground): PlannedAim[] {
  if (!battle.options.fights) return [];
  const field = fieldFor(battle, facts);
  return [...field.units.values()].flatMap((attacker) => aimOf(field, attacker) ?? []);
}
