import { fromBase, within } from "../../geometry/base.ts";
import { contacts } from "../contact.ts";
import { planFacing } from "../maneuvers/facing.ts";
import { firstWithRoom, inTheWay, surroundingsOf } from "../maneuvers/surroundings.ts";
import type { Armies, Ground } from "../maneuvers/types.ts";
import { footprints, type Footprint } from "../map-facts.ts";
import type { Position } from "../position.ts";
import { byId, type PublicUnit } from "../state.ts";

/** How many of its own depths a base that comes back may be put behind where it fell. */
const FARTHEST_BACK = 12;

export function placedAt(bases: Footprint[], places: Position[]): Footprint[] {
  return bases.map((base) => ({ ...base, ...byId(places, base.id) }));
}

export function hasRoom(armies: Armies, ground: Ground, unit: PublicUnit, bases: Footprint[]): boolean {
  return bases.length > 0 && !inTheWay(surroundingsOf(armies, ground, [unit], bases, 0), bases, []);
}

/**
 * Where a unit stands once it faces an enemy on its flank or rear. Ruling: one that is held to its front, or has no
 * room to turn, stays as it is.
 */
export function facingAbout(armies: Armies, ground: Ground, unit: PublicUnit): Footprint[] | undefined {
  const bases = footprints(unit, ground);
  const field = armies.units.map((each) => ({ unit: each, bases: footprints(each, ground) }));
  const touching = contacts({ unit, bases }, field, armies.options.scale);
  const contact = touching.find(({ by }) => by === unit.target) ?? touching[0];
  if (!contact || touching.some(({ edge }) => edge === "front")) return undefined;
  return planFacing(armies, ground, unit, contact);
}

function* placesToRejoin(base: Footprint, mates: Footprint[]): Generator<Footprint[]> {
  const isInRank = (mate: Footprint): boolean =>
    mate.rotation === base.rotation && within(base, mate, base.height / 10);
  if (!mates.length || mates.some(isInRank)) yield [base];
  const beside = (mate: Footprint, x: number, y: number): Footprint[] => [
    { ...mate, ...fromBase(mate, { x, y }), id: base.id, width: base.width, height: base.height },
  ];
  for (const mate of mates) {
    yield beside(mate, (mate.width + base.width) / 2, 0);
    yield beside(mate, -(mate.width + base.width) / 2, 0);
  }
  for (let depths = 1; depths <= FARTHEST_BACK; depths++) {
    for (const mate of mates.length ? mates : [base]) {
      yield beside(mate, 0, -depths * Math.max(mate.height, base.height));
    }
  }
}

/** Where a base that the GM gives back is to stand: with its unit, and on nobody. */
export function rejoining(armies: Armies, ground: Ground, unit: PublicUnit, id: string): Footprint[] {
  const base = ground.bases.get(id);
  if (!base) return [];
  const mates = footprints(unit, ground).filter((mate) => mate.id !== id);
  const around = surroundingsOf(armies, ground, [unit], [...mates, base], FARTHEST_BACK * base.height);
  around.obstacles.push(...mates.map((shape) => ({ kind: "friend" as const, shape })));
  return firstWithRoom(around, placesToRejoin(base, mates), []) ?? [];
}
