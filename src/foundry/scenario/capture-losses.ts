import { t } from "../text.ts";
import { cornerOf } from "./capture-map.ts";

type Scene = Scene.Implementation;

/** The scene's collections of which a scenario holds some documents or none. */
const COLLECTIONS = ["lights", "tiles", "drawings", "sounds", "notes", "tokens", "walls", "regions"] as const;
type Carried = Partial<Record<(typeof COLLECTIONS)[number], number>>;

/** Whether the grid meets the map's corner otherwise than it would on a scene with no padding. */
function isGridShifted(scene: Scene): boolean {
  const { grid } = scene;
  if (grid.isGridless) return false;
  const corner = cornerOf(scene);
  const center = grid.getCenterPoint({ i: 1, j: 1 });
  const moved = { x: center.x + corner.x, y: center.y + corner.y };
  const nearest = grid.getCenterPoint(moved);
  return Math.hypot(nearest.x - moved.x, nearest.y - moved.y) > grid.size / 20;
}

/** What a file leaves out of a scene, given how many of each kind of document it holds. */
export function lossesOf(scene: Scene, carried: Carried): string[] {
  const documents = COLLECTIONS.flatMap((name) => {
    const count = scene[name].size - (carried[name] ?? 0);
    return count > 0 ? t(`DOMINOES.saveScenario.lost.${name}`, { count: t.number(count) }) : [];
  });
  return isGridShifted(scene) ? [...documents, t("DOMINOES.saveScenario.lost.gridShift")] : documents;
}
