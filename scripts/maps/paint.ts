import { cornersOf } from "../../src/rules/geometry/areas.ts";
import { seeded } from "../../src/rules/random.ts";
import type { ScenarioMap } from "../../src/rules/scenario/schema.ts";
import { area, treeShapes, type Patch } from "./areas.ts";
import { ground } from "./ground.ts";
import { edgesOf, type Spot } from "./shapes.ts";
import type { Scenery } from "./sheet.ts";
import { tag } from "./svg.ts";
import { walls, type Stretch } from "./walls.ts";

/** How far an area that touches the map's edge is painted beyond it, so that a river has no end. */
const BLEED = 200;

function bled(value: number, edge: number): number {
  if (value <= 0) return value - BLEED;
  return value >= edge ? value + BLEED : value;
}

/** A hole is left to the scenery, which lays a bridge over it. */
function patchesOf({ areas, width, height }: ScenarioMap, kind: Patch["kind"]): Patch[] {
  return areas
    .filter((each) => each.kind === kind)
    .flatMap(({ id, shapes }) => shapes.filter(({ hole }) => !hole).map((shape) => ({ id, shape })))
    .map(({ id, shape }) => ({
      id,
      kind,
      outline: cornersOf(shape).map(({ x, y }): Spot => [bled(x, width), bled(y, height)]),
    }));
}

function stretchesOf(map: ScenarioMap): Stretch[] {
  return map.walls.flatMap(({ points, kind }) => {
    const edges = edgesOf(points).slice(0, -1);
    return edges.map(([from, to]) => ({ from, to, low: kind !== "wall" }));
  });
}

/** The picture of a map. Its walls and areas are the scenario's own, so that picture and rules agree. */
export function paint(map: ScenarioMap, scenery: Scenery): string {
  const { width, height } = map;
  const sheet = { width, height, land: scenery.land, random: seeded(width + map.walls.length) };
  const layers = [
    treeShapes(sheet),
    ground(sheet),
    ...scenery.under(sheet),
    ...patchesOf(map, "rough").map((patch) => area(sheet, patch)),
    ...patchesOf(map, "cover").map((patch) => area(sheet, patch)),
    ...scenery.over(sheet),
    walls(sheet, stretchesOf(map)),
  ];
  const frame = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  const pen = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
  return `${tag("svg", { ...frame, ...pen }, layers.join("\n"))}\n`;
}
