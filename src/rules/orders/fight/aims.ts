import { directDistance, gap } from "../../geometry/base.ts";
import { coverAgainst } from "../../geometry/cover.ts";
import { contacts, type Contact } from "../contact.ts";
import { isSheltered, type Deployed } from "../engagement.ts";
import { frameOf } from "../maneuvers/body.ts";
import { canShoot } from "../maneuvers/shots.ts";
import { inPixels, pixelsUnder } from "../maneuvers/surroundings.ts";
import type { Armies, Ground } from "../maneuvers/types.ts";
import { footprints, type Footprint } from "../map-facts.ts";
import type { PublicUnit } from "../state.ts";
import { causesOf, modifierOf, type Approach } from "./modifiers.ts";
import type { Cause } from "./schema.ts";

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
  battle: Armies;
  facts: Ground;
  units: Map<string, OnMap>;
  touching: Map<string, Contact[]>;
}

function fieldFor(battle: Armies, facts: Ground): Field {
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
function foesInRange({ battle, facts, units }: Field, { unit, bases }: OnMap): string[] {
  if (!unit.shoots || unit.side !== battle.side) return [];
  return [...units.values()]
    .filter(({ unit: foe }) => foe.side !== unit.side && !foe.hidden)
    .filter(({ unit: foe }) => foe.id === unit.target || canShoot(battle, facts, unit, foe))
    .map((foe) => ({ id: foe.unit.id, distance: least(bases, foe.bases, gap) }))
    .sort((one, other) => one.distance - other.distance)
    .map(({ id }) => id);
}

/** Ruling: a unit is behind a low wall when at least half of its bases are, as seen from the shooter's middle. */
function isInCover({ battle, facts }: Field, shooter: Footprint[], target: Footprint[]): boolean {
  const from = frameOf(shooter);
  return isSheltered(target, (base) => {
    const terrain = facts.terrainUnder?.(base);
    const pixels = pixelsUnder(battle, facts, base);
    const drawn = { ...base, ...inPixels(base, pixels), width: base.width * pixels, height: base.height * pixels };
    return !!terrain && !!coverAgainst(inPixels(from, pixels), drawn, terrain);
  });
}

function approachOf(field: Field, { unit, bases }: OnMap, target: OnMap): Approach {
  const contact = field.touching.get(target.unit.id)?.find(({ by }) => by === unit.id);
  if (contact) return { melee: true, flank: contact.edge !== "front" };
  return { melee: false, cover: isInCover(field, bases, target.bases) };
}

function aimOf(field: Field, attacker: OnMap): PlannedAim | undefined {
  const { unit } = attacker;
  const touched = foesInContact(field, attacker);
  const choices = touched.length ? touched : foesInRange(field, attacker);
  const chosen = choices.find((id) => id === unit.target) ?? choices[0];
  const target = chosen && field.units.get(chosen);
  if (!target) return undefined;
  const approach = approachOf(field, attacker, target);
  const causes = causesOf(field.battle.options.chart, unit, target.unit, approach);
  return { unit: unit.id, target: chosen, melee: approach.melee, modifier: modifierOf(causes), causes, choices };
}

/** Who would aim at whom if the bound ended now. */
export function aimsOf(battle: Armies, facts: Ground): PlannedAim[] {
  if (!battle.options.fights) return [];
  const field = fieldFor(battle, facts);
  return [...field.units.values()].flatMap((attacker) => aimOf(field, attacker) ?? []);
}
