import * as v from "valibot";
import { areaSchema, type Area, type Shape } from "../../rules/geometry/areas.ts";
import type { ElevatedPoint } from "../../rules/geometry/base.ts";
import { GRIDS } from "../../rules/geometry/map.ts";
import type { Ruler } from "../../rules/geometry/measure.ts";
import { costOf, type Terrain } from "../../rules/geometry/terrain.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isHiddenRegion, levelOf, looseHooks, onLevel, shapesOf, type RegionShape } from "../compat.ts";
import { flagOf } from "../flags.ts";
import { pixelsPerUnit, wallsOf } from "./map.ts";

type Scene = Scene.Implementation;
type Token = TokenDocument.Implementation;
type Region = RegionDocument.Implementation;

const roleSchema = v.pick(areaSchema, ["kind", "sides"]);
/** What our flag on a Region says. */
export type Role = v.InferOutput<typeof roleSchema>;

export const TERRAIN_HOOKS = ["create", "update", "delete"].flatMap((action) => [`${action}Wall`, `${action}Region`]);

/** By level. The rules index what they are given, so they must be given the same lists again. */
const terrains = new WeakMap<Scene, Map<string | undefined, Terrain>>();
const listeners: ((scene: Scene) => void)[] = [];

/** Nothing for a Region that is no area. */
export function roleOf(region: Region): Role | undefined {
  const flag = flagOf(region, "area");
  return v.is(roleSchema, flag) ? flag : undefined;
}

function polygonOf(numbers: readonly number[], hole: boolean): Shape {
  const points = numbers.flatMap((x, index): [number, number][] => (index % 2 ? [] : [[x, numbers[index + 1] ?? 0]]));
  return { type: "polygon", points, ...(hole && { hole }) };
}

/** Nothing for a shape that only Foundry can outline. */
function plainShape(shape: RegionShape): Shape | undefined {
  const { type, x = 0, y = 0, width = 0, height = 0, radius = 0, radiusX = radius, radiusY = radius } = shape;
  const hole = shape.hole && { hole: true };
  if (shape.rotation || shape.anchorX || shape.anchorY || shape.gridBased) return undefined;
  if (type === "rectangle") return { type, x, y, width, height, ...hole };
  if (type === "circle" || type === "ellipse") return { type: "ellipse", x, y, radiusX, radiusY, ...hole };
  return type === "polygon" ? polygonOf(shape.points ?? [], !!hole) : undefined;
}

function outlineOf(region: Region): Shape[] {
  const shapes = shapesOf(region).map(plainShape);
  if (shapes.every((shape) => !!shape)) return shapes;
  return [...region.polygonTree].flatMap(({ points, isHole }) => (points ? polygonOf(points, isHole) : []));
}

function areaOf(region: Region, scene: Scene): Area[] {
  const role = roleOf(region);
  if (!role || !region.id) return [];
  // Terrain that players cannot see must not change their shots and moves.
  if (isHiddenRegion(region) && (role.kind === "cover" || role.kind === "rough")) return [];
  const name = region.name.slice(0, LIMITS.name);
  const area: Area = { id: region.id, name, kind: role.kind, shapes: outlineOf(region) };
  if (role.sides?.length) area.sides = [...role.sides];
  for (const end of ["bottom", "top"] as const) {
    const elevation = region._source.elevation[end];
    if (typeof elevation === "number" && Number.isFinite(elevation)) area[end] = elevation * pixelsPerUnit(scene);
  }
  return [area];
}

function readTerrain(scene: Scene, level: string | undefined): Terrain {
  const regions = scene.regions.contents.filter((region) => !level || onLevel(region, level));
  return {
    walls: wallsOf(scene, "move", level),
    screens: wallsOf(scene, "sight", level),
    areas: regions.flatMap((region) => areaOf(region, scene)),
  };
}

/** The walls and areas on one level of a scene. It is the same object until one of them changes. */
export function terrainOf(scene: Scene, level?: string): Terrain {
  const levels = terrains.get(scene) ?? new Map<string | undefined, Terrain>();
  const terrain = levels.get(level) ?? readTerrain(scene, level);
  terrains.set(scene, levels.set(level, terrain));
  return terrain;
}

/** Each has its Region's id. With no `level`, those of all levels. */
export function areasOf(scene: Scene, level?: string): readonly Area[] {
  return terrainOf(scene, level).areas;
}

/** The scene's own ruler, which a game system may have changed. */
export function rulerFor(scene: Scene): Ruler {
  const { grid } = scene;
  const scale = pixelsPerUnit(scene);
  const inUnits = ({ x, y, elevation = 0 }: ElevatedPoint): Required<ElevatedPoint> => ({
    x,
    y,
    elevation: elevation / scale,
  });
  return {
    type: GRIDS[grid.type] ?? "none",
    size: grid.size,
    distance: grid.distance,
    length: (path) => grid.measurePath(path.map(inUnits), {}).distance,
  };
}

/** `corners` are as Foundry places a token, with their elevation in scene units. */
function wayOf(token: Token, scene: Scene, corners: readonly ElevatedPoint[]): ElevatedPoint[] {
  const { width, height } = token.getSize();
  return corners.map(({ x, y, elevation = 0 }) => ({
    x: x + width / 2,
    y: y + height / 2,
    elevation: elevation * pixelsPerUnit(scene),
  }));
}

/** The length of a token's way in scene units, with rough ground counted double. */
export function moveCost(token: Token, corners: readonly ElevatedPoint[]): number {
  const scene = token.parent;
  return scene ? costOf(wayOf(token, scene, corners), areasOf(scene, levelOf(token)), rulerFor(scene).length) : 0;
}

export function isRoughGoing(token: Token, corners: readonly ElevatedPoint[]): boolean {
  const scene = token.parent;
  return !!scene && moveCost(token, corners) > rulerFor(scene).length(wayOf(token, scene, corners));
}

/** Tells of a scene whose walls or areas may have changed. */
export function onTerrain(listener: (scene: Scene) => void): void {
  listeners.push(listener);
}

function forget(scene: Scene | null): void {
  if (!scene) return;
  terrains.delete(scene);
  for (const listener of listeners) listener(scene);
}

/** It must come before any other listener that reads the terrain. */
export function watchTerrain(): void {
  looseHooks.on("updateScene", forget);
  for (const hook of TERRAIN_HOOKS) {
    looseHooks.on(hook, ({ parent }: { parent: Scene | null }) => forget(parent));
  }
}
