import { directDistance, fromBase, toBase, within } from "../../geometry/base.ts";
import { contacts } from "../contact.ts";
import { planFacing } from "../maneuvers/facing.ts";
import { firstWithRoom, inTheWay, surroundingsOf } from "../maneuvers/surroundings.ts";
import type { Armies, Ground } from "../maneuvers/types.ts";
import { footprints, type Footprint } from "../map-facts.ts";
import type { Position } from "../position.ts";
import { byId, type PublicUnit } from "../state.ts";

/** How many ranks or files from its unit a base that comes back may be put. */
const FARTHEST = 8;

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

function isInRankOrFile(base: Footprint, mate: Footprint): boolean {
  const slack = base.height / 10;
  const { x, y } = toBase(mate, base);
  return mate.rotation === base.rotation && within(base, mate, slack) && Math.min(Math.abs(x), Math.abs(y)) < slack;
}

/** The base in rank and file with `anchor`, as far as `reach` places from it each way. */
function placesAround(base: Footprint, anchor: Footprint, reach: number): Footprint[] {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, step) => step - reach);
  const pitch = { x: (anchor.width + base.width) / 2, y: (anchor.height + base.height) / 2 };
  const { id, width, height } = base;
  return steps.flatMap((file) =>
    steps.map((rank) => ({
      ...anchor,
      ...fromBase(anchor, { x: file * pitch.x, y: rank * pitch.y }),
      id,
      width,
      height,
    })),
  );
}

/** Where it fell, if its unit is still there; then in the unit's ranks; then behind it; then anywhere near. */
function placesToRejoin(base: Footprint, mates: Footprint[]): Footprint[] {
  const [anchor = base] = mates;
  const nearestFirst = (places: Footprint[]): Footprint[] =>
    places.toSorted((one, other) => directDistance(one, base) - directDistance(other, base));
  const isAttached = (place: Footprint): boolean => mates.some((mate) => isInRankOrFile(place, mate));
  const isAbreast = (place: Footprint): boolean => Math.abs(toBase(anchor, place).y) < base.height / 2;
  const attached = nearestFirst(mates.flatMap((mate) => placesAround(base, mate, 1)).filter(isAttached));
  return [
    ...[base].filter(isAttached),
    ...attached.filter(isAbreast),
    ...attached.filter((place) => toBase(anchor, place).y < 0),
    ...nearestFirst(placesAround(base, anchor, FARTHEST)),
  ];
}

/** Where a base that the GM gives back is to stand: with its unit, and on nobody. */
export function rejoining(armies: Armies, ground: Ground, unit: PublicUnit, id: string): Footprint[] {
  const base = ground.bases.get(id);
  if (!base) return [];
  const mates = footprints(unit, ground).filter((mate) => mate.id !== id);
  const around = surroundingsOf(armies, ground, [unit], [...mates, base], FARTHEST * (base.width + base.height));
  around.obstacles.push(...mates.map((shape) => ({ kind: "friend" as const, shape })));
  const layouts = placesToRejoin(base, mates).map((place) => [place]);
  return firstWithRoom(around, layouts, []) ?? [];
}
