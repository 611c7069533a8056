import { between, distance, type Point } from "../../geometry/base.ts";
import type { Work } from "../../geometry/flood.ts";
import { Store, routesFor } from "../../geometry/routes.ts";
import { rulerOf } from "../../geometry/ruler.ts";
import type { Terrain } from "../../geometry/terrain.ts";
import { blocked, wallsNear, type Wall } from "../../geometry/walls.ts";
import { inPixels, pixelsUnder } from "../maneuvers/surroundings.ts";
import type { Situation, Troop } from "./situation.ts";

const MOST_FRONTAGES = 12;
/** How far along its way a unit looks for a point to make for, in steps of the search. */
const MOST_STEPS = 40;

const narrowed = new WeakMap<Terrain, Store<number, Terrain>>();

function lengthened(wall: Wall, by: number): Wall {
  const share = by / (distance(wall.a, wall.b) || 1);
  return { ...wall, a: between(wall.a, wall.b, -share), b: between(wall.a, wall.b, 1 + share) };
}

/** With every wall drawn out by half a frontage, a point goes only where the whole unit fits. */
function terrainFor(terrain: Terrain, frontage: number): Terrain {
  const store = narrowed.get(terrain) ?? new Store<number, Terrain>(MOST_FRONTAGES);
  narrowed.set(terrain, store);
  const known = store.get(frontage);
  return (
    known ?? store.keep(frontage, { ...terrain, walls: terrain.walls.map((wall) => lengthened(wall, frontage / 2)) })
  );
}

/** Whether walls leave a unit of some frontage no straight way to a point. */
export function isWalledOff(
  { view, facts }: Situation,
  troop: Troop,
  to: Point,
  frontage = troop.frame.width,
): boolean {
  const [base] = troop.bases;
  const terrain = base && facts.terrainUnder?.(base);
  if (!base || !terrain?.walls.length) return false;
  const pixels = pixelsUnder(view, facts, base);
  const { walls } = terrainFor(terrain, Math.round(frontage * pixels));
  return blocked(inPixels(troop.frame, pixels), inPixels(to, pixels), walls);
}

export function isByWall({ view, facts }: Situation, { bases: [base], frame }: Troop): boolean {
  if (!base) return false;
  const pixels = pixelsUnder(view, facts, base);
  const reach = ((frame.width + frame.height) / 2) * pixels;
  return wallsNear(inPixels(frame, pixels), reach, facts.terrainUnder?.(base).walls ?? []).length > 0;
}

/** The farthest point in plain view on the way round the walls to a goal. Nothing if a unit so wide has no way. */
export function* roundWalls(
  situation: Situation,
  troop: Troop,
  goal: Point,
  frontage: number,
): Work<Point | undefined> {
  const { view, facts, scale } = situation;
  const [base] = troop.bases;
  if (!base || !facts.scene || !facts.terrainUnder) return goal;
  const pixels = pixelsUnder(view, facts, base);
  const terrain = terrainFor(facts.terrainUnder(base), Math.round(frontage * pixels));
  const size = 2 * scale * pixels;
  const ruler = rulerOf({ type: "none", size, distance: 2 });
  const from = inPixels(troop.frame, pixels);
  const walker = { ...from, width: size, height: size, rotation: 0, round: false };
  const routes = routesFor({ terrain, bounds: facts.scene.map, ruler }, walker);
  const { lattice } = routes;
  const flood = routes.toward(inPixels(goal, pixels));
  let [spot] = routes.footholds(from);
  if (spot === undefined || (yield* flood.reach(spot)) === Infinity) return undefined;
  for (let step = 0; step < MOST_STEPS && flood.costAt(spot) > 0; step++) {
    const here: number = spot;
    const costs = lattice.offsets.map((offset, way) => lattice.cost(here, way) + flood.costAt(here + offset));
    const next = here + (lattice.offsets[costs.indexOf(Math.min(...costs))] ?? 0);
    if (step && blocked(from, lattice.point(next), terrain.walls)) break;
    spot = next;
  }
  const { x, y } = lattice.point(spot);
  return { x: x / pixels, y: y / pixels };
}
