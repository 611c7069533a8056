import type { Point } from "../../geometry/base.ts";
import { blocked } from "../../geometry/walls.ts";
import { footprints, type Footprint, type MapFacts } from "../map-facts.ts";
import type { OrdersView } from "../view.ts";

/** On a scene with token vision, a side sees only what one of its bases can. */
function sightOf(own: Footprint[], facts: MapFacts): (base: Footprint) => boolean {
  const map = facts.scene?.map;
  if (!map?.veiled) return () => true;
  const size = map.grid.size / map.grid.distance;
  const inPixels = ({ x, y }: Point): Point => ({ x: x * size, y: y * size });
  return (base) => {
    const screens = facts.terrainUnder?.(base).screens ?? [];
    return own.some((eye) => !blocked(inPixels(eye), inPixels(base), screens));
  };
}

/** The map as a side knows it. The real table and the forecast share it. */
export function knownFacts(view: OrdersView, side: string, facts: MapFacts): MapFacts {
  const own = view.units.filter((unit) => unit.side === side).flatMap((unit) => footprints(unit, facts));
  const isInSight = sightOf(own, facts);
  const others = view.units.filter((unit) => unit.side !== side).flatMap((unit) => footprints(unit, facts));
  // The view leaves out hidden bases too, but only once the referee has seen that they are.
  const seen = others.filter((base) => !facts.hidden.has(base.id) && isInSight(base));
  const { scene, isInCover, terrainUnder } = facts;
  const bases = new Map([...own, ...seen].map((base) => [base.id, base]));
  return { scene, isInCover, terrainUnder, bases, hidden: new Set(), newcomers: [] };
}
