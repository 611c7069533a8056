import { GRIDS, type GameMap } from "../../rules/geometry/map.ts";

/** A scene as a record holds it. */
export function mapOf({ dimensions, grid }: Scene.Implementation): GameMap {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = dimensions;
  const { size, distance, units } = grid;
  return { x, y, width, height, grid: { type: GRIDS[grid.type] ?? "none", size, distance, units } };
}
