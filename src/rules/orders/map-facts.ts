import type { Base } from "../geometry/base.ts";
import type { GameMap } from "../geometry/map.ts";
import type { Terrain } from "../geometry/terrain.ts";
import type { Recruit } from "./setup.ts";
import type { Position, PublicUnit } from "./state.ts";

/** A token's footprint in scene units. Bases on different scenes are out of each other's reach. */
export interface Footprint extends Base {
  /** The combatant's id. */
  id: string;
  scene: string;
  /** The scene's level that it is on, where scenes have levels. */
  level?: string;
}

export interface MapFacts {
  /** The scene that the battle is drawn on. */
  scene?: { id: string; map: GameMap };
  /** Every combatant that no person has marked defeated, with null for one that has no token. */
  bases: Map<string, Footprint | null>;
  /** The combatants that a person has marked defeated. */
  defeated?: Set<string>;
  /** The combatants that are hidden or have a hidden token, defeated ones too, and those deleted while hidden. */
  hidden: Set<string>;
  /** Whether the center of a base is in a cover area. */
  isInCover?: (base: Footprint) => boolean;
  /** The walls and areas of a base's scene and level, in pixels. */
  terrainUnder?: (base: Footprint) => Terrain;
  /** What the standing combatants are called. */
  names?: Map<string, string>;
  /** The standing combatants that belong to no unit yet. */
  newcomers: Recruit[];
  /** The combatants that belong to no unit and whose tokens play in another running game. */
  busy?: Set<string>;
}

type Standing = Pick<PublicUnit, "bases" | "fallen" | "fled">;

/** The bases that are on the map, less those that the battle has taken from the unit. */
export function standingBases({ bases, fallen, fled }: Standing, facts: Pick<MapFacts, "bases">): string[] {
  return fled ? [] : bases.filter((id) => facts.bases.has(id) && !fallen?.includes(id));
}

export function footprints(unit: Standing, facts: Pick<MapFacts, "bases">): Footprint[] {
  return standingBases(unit, facts).flatMap((id) => facts.bases.get(id) ?? []);
}

export function positionOf({ scene, width, height, round, ...position }: Footprint): Position {
  return position;
}

/** The same map with some bases elsewhere. */
export function withPlaces<Facts extends Pick<MapFacts, "bases">>(facts: Facts, places: readonly Position[]): Facts {
  const bases = new Map(facts.bases);
  for (const place of places) {
    const base = bases.get(place.id);
    if (base) bases.set(place.id, { ...base, ...place });
  }
  return { ...facts, bases };
}

export function positionsOf(unit: PublicUnit, facts: MapFacts): Position[] {
  return footprints(unit, facts).map(positionOf);
}

/** The base that stands for these in the tracker. */
export function leadingBase(bases: string[], facts: MapFacts): string | undefined {
  return bases.find((id) => facts.bases.has(id));
}
