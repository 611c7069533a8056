import type { Point } from "../../geometry/base.ts";
import type { Work } from "../../geometry/flood.ts";
import { bestMarch } from "./courses.ts";
import type { Course, Situation, Troop } from "./situation.ts";
import { waypointOf } from "./way.ts";

/** As shares of the map: its middle, and then each quarter. */
const POSTS: Point[] = [
  { x: 0.5, y: 0.5 },
  { x: 0.2, y: 0.2 },
  { x: 0.8, y: 0.2 },
  { x: 0.8, y: 0.8 },
  { x: 0.2, y: 0.8 },
];
const ROUNDS_A_POST = 5;

/** With no enemy in sight, a unit reforms, or marches from post to post. */
export function* search(situation: Situation, troop: Troop): Work<Course | undefined> {
  const { view, facts, skill } = situation;
  const { unit } = troop;
  const map = facts.scene?.map;
  const post = POSTS[Math.floor(view.round / ROUNDS_A_POST) % POSTS.length];
  if (unit.done || !map || !post) return undefined;
  const reform = skill.odds && unit.disordered && situation.course(troop, { action: "reform-in-place" });
  if (reform) return reform;
  const pixels = map.grid.size / map.grid.distance;
  const goal = { x: (map.x + post.x * map.width) / pixels, y: (map.y + post.y * map.height) / pixels };
  const waypoint = yield* waypointOf(situation, troop, goal);
  return waypoint && bestMarch(situation, troop, waypoint);
}
