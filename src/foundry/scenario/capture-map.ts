import type { Area, Shape } from "../../rules/geometry/areas.ts";
import type { Point } from "../../rules/geometry/base.ts";
import type { ScenarioWall } from "../../rules/scenario/schema.ts";
import { onLevel } from "../compat.ts";

type Scene = Scene.Implementation;

/** By a wall's `sight`, `dir` and `ds`. */
const KINDS: Record<number, ScenarioWall["kind"]> = { 0: "low", 10: "hedge", 30: "window", 40: "reverse-window" };
const STOPS_FROM = [undefined, "left", "right"] as const;
const DOORS = ["closed", "open", "locked"] as const;

/** A scenario has no padding, so its pixels count from here. */
export function cornerOf({ dimensions }: Scene): Point {
  return { x: dimensions.sceneX, y: dimensions.sceneY };
}

function wallOf(wall: WallDocument.Implementation, corner: Point, doors: Record<string, number>): ScenarioWall {
  const [ax = 0, ay = 0, bx = 0, by = 0] = wall.c;
  const kind = KINDS[wall.sight ?? 0] ?? "wall";
  return {
    points: [
      [ax - corner.x, ay - corner.y],
      [bx - corner.x, by - corner.y],
    ],
    kind,
    passable: !wall.move || undefined,
    threshold: kind.endsWith("window") ? (wall.threshold.sight ?? undefined) : undefined,
    stopsFrom: STOPS_FROM[wall.dir ?? 0],
    door: wall.door ? DOORS[doors[wall.id ?? ""] ?? wall.ds ?? 0] : undefined,
    secret: wall.door === CONST.WALL_DOOR_TYPES.SECRET || undefined,
  };
}

function continues(line: ScenarioWall, next: ScenarioWall): boolean {
  const traits = (wall: ScenarioWall): string => JSON.stringify({ ...wall, points: undefined });
  return String(line.points.at(-1)) === String(next.points[0]) && traits(line) === traits(next);
}

/** The walls of one level, with their `doors` in the given states. Those that run on from each other make one line. */
export function wallsIn(scene: Scene, level: string | undefined, doors: Record<string, number>): ScenarioWall[] {
  const corner = cornerOf(scene);
  const lines: ScenarioWall[] = [];
  for (const wall of scene.walls.filter((each) => onLevel(each, level))) {
    const next = wallOf(wall, corner, doors);
    const line = lines.at(-1);
    if (line && continues(line, next)) line.points.push(...next.points.slice(1));
    else lines.push(next);
  }
  return lines;
}

function shifted(shape: Shape, corner: Point): Shape {
  if (shape.type !== "polygon") return { ...shape, x: shape.x - corner.x, y: shape.y - corner.y };
  return { ...shape, points: shape.points.map(([x, y]) => [x - corner.x, y - corner.y]) };
}

/**
 * The areas that concern these sides, by their Regions' ids. Each has a readable id of its own, since a Region's means
 * nothing in another world.
 */
export function areasIn(areas: readonly Area[], corner: Point, sides: string[]): Map<string, Area> {
  const carried = new Map<string, Area>();
  for (const area of areas) {
    const open = area.sides?.length ? area.sides.filter((id) => sides.includes(id)) : undefined;
    if (open?.length === 0) continue;
    const shapes = area.shapes.map((shape) => shifted(shape, corner));
    carried.set(area.id, { ...area, id: `${area.kind}-${carried.size + 1}`, shapes, sides: open });
  }
  return carried;
}
