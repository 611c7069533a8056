import { MOST_WALLS, type GameMap } from "../geometry/map.ts";
import type { Terrain } from "../geometry/terrain.ts";
import type { Wall } from "../geometry/walls.ts";
import type { ScenarioMap, ScenarioWall } from "./schema.ts";

const WINDOW_SPACES = 2;

/** One straight length of a wall. Only a window has a `threshold`. */
export interface Length extends Omit<ScenarioWall, "points"> {
  ends: [number, number, number, number];
}

/** In whole pixels, as Foundry keeps them. */
export function lengthsOf({ walls, grid }: ScenarioMap): Length[] {
  return walls.flatMap(({ points, threshold = WINDOW_SPACES * grid.distance, ...wall }) =>
    points.slice(1).map(([bx, by], index): Length => {
      const [ax, ay] = points[index] ?? [bx, by];
      const ends: Length["ends"] = [Math.round(ax), Math.round(ay), Math.round(bx), Math.round(by)];
      return { ...wall, ends, ...(wall.kind.endsWith("window") && { threshold }) };
    }),
  );
}

function barrierOf({ ends: [ax, ay, bx, by], stopsFrom }: Length): Wall {
  return { a: { x: ax, y: ay }, b: { x: bx, y: by }, stopsFrom };
}

function screenOf(length: Length, { grid }: ScenarioMap): Wall {
  const { kind, threshold } = length;
  const pixels = threshold ? (threshold * grid.size) / grid.distance : undefined;
  return {
    ...barrierOf(length),
    limited: kind === "hedge",
    openWithin: kind === "window" ? pixels : undefined,
    openBeyond: kind === "reverse-window" ? pixels : undefined,
  };
}

export function terrainOf(map: ScenarioMap): Terrain {
  const shut = lengthsOf(map).filter(({ door }) => door !== "open");
  return {
    walls: shut.filter(({ passable }) => !passable).map(barrierOf),
    screens: shut.filter(({ kind }) => kind !== "low").map((length) => screenOf(length, map)),
    areas: map.areas,
  };
}

/** The map as a record holds it. */
export function recordedMap(map: ScenarioMap): GameMap {
  const { width, height, grid, vision } = map;
  const walls = lengthsOf(map).map(({ ends }) => ends);
  const drawn = walls.length > 0 && walls.length <= MOST_WALLS;
  return { x: 0, y: 0, width, height, grid, ...(drawn && { walls }), ...(vision && { veiled: true }) };
}
