import { isInside } from "../../geometry/areas.ts";
import { between, distance, gap, type Base } from "../../geometry/base.ts";
import type { Work } from "../../geometry/flood.ts";
import { blocked } from "../../geometry/walls.ts";
import { isTooFar } from "../fire.ts";
import { stat } from "../profile.ts";
import type { Tactics } from "../tactics.ts";
import type { Job } from "./jobs.ts";
import type { Piece, Situation } from "./situation.ts";
import { isTaken, rate } from "./spots.ts";

export interface Walk {
  path: Base[];
  /** In scene units, with rough ground counted double. */
  distance: number;
}

/** A move must promise this much more than staying, in the lives of plain figures, or figures would fidget. */
const WORTH_MOVING = 0.02;
const CLOSING_STEPS = 8;

/** Where a base touches an enemy, if it goes straight at it. */
function stepUp(from: Base, foe: Base): Base {
  let base = from;
  for (let step = 0; step < CLOSING_STEPS; step++) {
    base = { ...base, ...between(base, foe, gap(base, foe) / (distance(base, foe) || 1)) };
  }
  return { ...base, x: Math.round(base.x), y: Math.round(base.y) };
}

/** The best move for a job, or null if the figure is best where it is. `hasShot` is the map's own word on that place. */
export function* walkOf(
  situation: Situation,
  tactics: Tactics,
  piece: Piece,
  job: Job,
  hasShot: boolean,
): Work<Walk | null> {
  if (job.do === "stay" || !piece.move) return null;
  const isContent = hasShot && job.do !== "take" && situation.stanceOf(piece) !== "distance";
  if (isContent && !situation.skill.ground) return null;
  const routes = situation.routesOf(piece);
  const { lattice } = routes;
  const limit = stat(piece.figure, "move");
  const reach = yield* routes.reach(piece.base, limit);
  const options = reach.spots.map((spot) => ({ spot, cost: reach.flood.costAt(spot) }));
  const rated = yield* rate(situation, tactics, piece, job, options);

  // A figure that stands between spots, or in melee, is judged by the nearest one.
  const here = rated.find(({ spot }) => spot === reach.spots[0]);
  const isAsRated = !!here && (hasShot || !here.fire) && isWhereItCounts(piece, job);
  const staying = isAsRated ? here.score + WORTH_MOVING : -Infinity;
  for (const { spot, score, charge } of rated) {
    if (score <= staying) return null;
    if (!lattice.hasRoom(spot)) continue;
    const stop = { ...piece.base, ...lattice.point(spot) };
    const end = charge ? stepUp(stop, charge.base) : stop;
    if (isTaken(situation, piece, end) || blocked(stop, end, situation.field.terrain.walls)) continue;
    const path = routes.path(piece.base, reach, spot, limit);
    if (!path) continue;
    if (charge) path.push(end);
    const cost = routes.cost(path);
    if (!isTooFar(piece.figure, cost)) return cost ? { path, distance: cost } : null;
  }
  return null;
}

/** The nearest spot may be inside an objective that the figure itself is just short of. */
function isWhereItCounts(piece: Piece, job: Job): boolean {
  return job.do !== "take" || !job.arrived || isInside(piece.base, job.goal);
}
