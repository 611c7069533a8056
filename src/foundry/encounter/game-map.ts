import * as v from "valibot";
import { AREA_LIMITS, areaSchema } from "../../rules/geometry/areas.ts";
import { GRIDS, MOST_WALLS, type GameMap } from "../../rules/geometry/map.ts";
import { areasOf } from "./areas.ts";

/** A door counts whether it is open or not, so that opening one does not change the map. */
function wallsToDraw(scene: Scene.Implementation): Pick<GameMap, "walls" | "veiled"> {
  if (!scene.walls.size) return {};
  if (scene.walls.size > MOST_WALLS) return scene.tokenVision ? { veiled: true } : {};
  const walls = scene.walls.contents
    .filter(({ move, sight }) => move || sight)
    .map(({ c: [ax = 0, ay = 0, bx = 0, by = 0] }): [number, number, number, number] => [ax, ay, bx, by]);
  return scene.tokenVision ? { walls, veiled: true } : { walls };
}

/** An area that is too intricate for a record still counts in play. */
function areasToDraw(scene: Scene.Implementation): Pick<GameMap, "areas"> {
  const areas = areasOf(scene).filter((area) => v.is(areaSchema, area));
  return areas.length ? { areas: structuredClone(areas.slice(0, AREA_LIMITS.areas)) } : {};
}

/** A scene as a record holds it. */
export function mapOf(scene: Scene.Implementation): GameMap {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const { type, size, distance, units } = scene.grid;
  return {
    x,
    y,
    width,
    height,
    grid: { type: GRIDS[type] ?? "none", size, distance, units },
    ...wallsToDraw(scene),
    ...areasToDraw(scene),
  };
}
