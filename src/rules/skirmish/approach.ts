import { directDistance, gap, within, type Base, type Point } from "../geometry/base.ts";
import { cutPath, findPath, pathLength } from "../geometry/path.ts";
import { between, blocked, distance, distanceToWall } from "../geometry/walls.ts";
import { scramble, seeded } from "../random.ts";
import type { Battlefield } from "./battlefield.ts";
import { stat } from "./profile.ts";
import type { FigureView, View } from "./view.ts";

/** Only the nearest few enemies are thought about, to keep the search quick. */
const QUARRIES = 6;
/** A figure that sees no enemy heads for one spot for this many turns, and then for another. */
const PATROL_TURNS = 4;

function patrolPoint({ bounds }: Battlefield, id: string, turn: number): Point {
  const seed = [...id].reduce((hash, letter) => scramble(hash + letter.charCodeAt(0)), Math.floor(turn / PATROL_TURNS));
  const random = seeded(seed);
  return { x: bounds.x + bounds.width * random(), y: bounds.y + bounds.height * random() };
}

/** As much of the way toward a firing position as the figure can go, from the center of its base. */
export function approach(view: View, figure: FigureView, field: Battlefield): Point[] {
  const base = field.bases[figure.id];
  if (!base) return [];
  const stride = Math.min(base.width, base.height) / 2;
  const placed = (point: Point): Base => ({ ...base, x: point.x, y: point.y });
  const others = Object.entries(field.bases).flatMap(([id, other]) => (id === figure.id ? [] : [other]));
  const roomy = (point: Point): boolean => {
    const inner = { ...placed(point), width: base.width * 0.9, height: base.height * 0.9 };
    const cramped = field.walls.some((wall) => distanceToWall(point, wall) < stride * 0.6);
    return !cramped && !others.some((other) => within(inner, other, 0));
  };
  const enemies = view.targets
    .flatMap((id) => field.bases[id] ?? [])
    .sort((one, other) => distance(base, one) - distance(base, other))
    .slice(0, QUARRIES);
  const range = stat(figure, "range") * field.scale;
  const beside = (point: Point, enemy: Base): boolean =>
    within(placed(point), enemy, stride) && !blocked(point, enemy, field.walls);
  const firesOn = (point: Point, enemy: Base): boolean =>
    (directDistance(placed(point), enemy) <= range || beside(point, enemy)) && !blocked(point, enemy, field.screens);
  const goals = enemies.length ? enemies : [patrolPoint(field, figure.id, view.turn)];
  const away = (point: Point): number => Math.min(...goals.map((goal) => distance(point, goal)));

  const path = findPath(base, field, stride, (point) => {
    if (!enemies.length) return away(point) - stride;
    // The map has said that it cannot fire from here, whatever a straight line suggests.
    const fresh = distance(point, base) > 0 || enemies.some((enemy) => beside(point, enemy));
    return fresh && enemies.some((enemy) => firesOn(point, enemy)) && roomy(point) ? 0 : away(point) + 1;
  });

  let end = path.at(-1) ?? base;
  const foe = enemies.find((enemy) => directDistance(placed(end), enemy) > range && beside(end, enemy));
  if (foe) {
    for (let tries = 0; tries < 20; tries++) end = between(end, foe, gap(placed(end), foe) / (distance(end, foe) || 1));
    path.push(end);
  }
  for (let length = Math.min(pathLength(path), stat(figure, "move") * field.scale); length > 1; length -= stride / 2) {
    const part = cutPath(path, length);
    if (roomy(part.at(-1) ?? base)) return part;
  }
  return [];
}
