import { placeOf, type GameMap, type Place } from "../../geometry/map.ts";
import { positionOf, withPlaces, type Footprint, type MapFacts } from "../map-facts.ts";
import type { OrdersDraft } from "../steps.ts";

/** A base as a record holds it, in the pixels of a map. */
export function placeOn({ grid }: GameMap, { x, y, width, height, elevation = 0, rotation, round }: Footprint): Place {
  const pixels = (length: number): number => (length * grid.size) / grid.distance;
  const size = { width: pixels(width), height: pixels(height) };
  return placeOf({ x: pixels(x), y: pixels(y), ...size, elevation: pixels(elevation), rotation, round });
}

/** The map as it will be once the tokens have followed all that this command has moved so far. */
export function factsAfter({ events }: OrdersDraft, facts: MapFacts): MapFacts {
  const places = events.flatMap((event) => (event.type === "placed" ? event.places : []));
  return places.length ? withPlaces(facts, places) : facts;
}

/** Has the tokens of these bases put in their new places. An undo takes them back only if it is told where `from`. */
export function putBases(draft: OrdersDraft, facts: MapFacts, bases: Footprint[], from?: Footprint[]): MapFacts {
  if (!bases.length) return facts;
  draft.emit({ type: "placed", places: bases.map(positionOf), ...(from && { from: from.map(positionOf) }) });
  const { scene } = facts;
  const drawn = bases.flatMap((base) =>
    base.scene === scene?.id ? [[base.id, placeOn(scene.map, base)] as const] : [],
  );
  if (drawn.length) draft.take({ do: "place", places: Object.fromEntries(drawn) });
  return withPlaces(facts, bases);
}

function isSameSpot(one: Footprint, other: Footprint): boolean {
  return one.x === other.x && one.y === other.y && one.rotation === other.rotation;
}

/** Moves bases as a step of play, which an undo reverses. Gives the map as it will be. */
export function moveBases(draft: OrdersDraft, facts: MapFacts, bases: Footprint[]): MapFacts {
  const moved = bases.filter((base) => !isSameSpot(base, facts.bases.get(base.id) ?? base));
  const from = moved.flatMap(({ id }) => facts.bases.get(id) ?? []);
  return putBases(draft, facts, moved, from);
}
