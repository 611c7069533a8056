import { t } from "../../foundry/text.ts";
import { extentOf, isInside, type Area, type Footing } from "../../rules/geometry/areas.ts";
import { between, distance, type Point } from "../../rules/geometry/base.ts";
import type { Terrain } from "../../rules/geometry/terrain.ts";
import { distanceToWall, type Wall } from "../../rules/geometry/walls.ts";
import { astride, borderOf } from "./border.ts";

/** A piece of terrain as the map marks it. */
export interface Feature {
  /** Paths of pen strokes. */
  strokes: Point[][];
  color: number;
  /** Of the pen, in spaces. */
  width: number;
  /** It is known to whoever sees one of these. */
  landmarks: Point[];
  isAt(point: Point): boolean;
  tip: string;
}

/** A sign is a path in hundredths of a space: a shield, or a zigzag. The two take turns where their areas overlap. */
const LOOKS = {
  cover: { color: 0xb9eca4, turn: 0, across: [0, 13, 12, 0, -12, -13, 0], down: [-15, -10, 5, 16, 5, -10, -15] },
  rough: { color: 0xf3d19a, turn: 1, across: [-20, -10, 0, 10, 20], down: [6, -6, 6, -6, 6] },
};
const MOST_SIGNS = 600;
const MOST_LANDMARKS = 12;
/** In spaces. */
const DASH = 0.125;
const NEAR_WALL = 0.15;

/** Every other corner of the grid, which keeps clear of figures. A large area gets fewer, and a small one its middle. */
function signPlaces(area: Area, space: number, turn: number): Point[] {
  const { x, y, width, height } = extentOf(area);
  const finest = Math.max(space, Math.sqrt((width * height) / MOST_SIGNS), (width + height) / MOST_SIGNS);
  const step = Math.ceil(finest / space) * space;
  const places: Point[] = [];
  for (let row = Math.ceil(y / step); row * step < y + height; row++) {
    for (let column = Math.ceil(x / step); column * step < x + width; column++) {
      if (Math.abs(row + column) % 2 === turn) places.push({ x: column * step, y: row * step });
    }
  }
  const isWellInside = ({ x, y }: Point): boolean =>
    [-space / 5, space / 5].every((by) => isInside({ x: x + by, y }, area) && isInside({ x, y: y + by }, area));
  const inside = places.filter(isWellInside);
  return inside.length ? inside : [{ x: x + width / 2, y: y + height / 2 }].filter(isWellInside);
}

function someOf(points: Point[]): Point[] {
  const stride = Math.ceil(points.length / MOST_LANDMARKS);
  return points.filter((_point, index) => index % stride === 0);
}

function areaFeature({ bottom: _bottom, top: _top, ...area }: Area, map: Footing, space: number): Feature[] {
  const { kind } = area;
  if (kind !== "cover" && kind !== "rough") return [];
  const { color, turn, across, down } = LOOKS[kind];
  const places = signPlaces(area, space, turn).filter((place) => isInside(place, map));
  const signs = places.map(({ x, y }) =>
    across.map((by, index) => ({ x: x + (by * space) / 100, y: y + ((down[index] ?? 0) * space) / 100 })),
  );
  const border = borderOf(area, map);
  const name = area.name ?? t(`DOMINOES.terrain.kind.${kind}`);
  const feature: Feature = {
    strokes: [...border, ...signs],
    color,
    width: 0.032,
    landmarks: [...someOf(places), ...someOf(border.flat())],
    isAt: (point) => isInside(point, map) && isInside(point, area),
    tip: t("DOMINOES.terrain.tip", { name, hint: t(`DOMINOES.terrain.hint.${kind}`) }),
  };
  return [feature];
}

function wallFeature(wall: Wall, space: number): Feature {
  const { a, b } = wall;
  const dashes = Math.min(MOST_SIGNS, Math.ceil(distance(a, b) / (2 * DASH * space)));
  const dashAt = (dash: number): Point[] => [0.25, 0.75].map((end) => between(a, b, (dash + end) / dashes));
  return {
    strokes: Array.from({ length: dashes }, (_, dash) => dashAt(dash)),
    color: 0xf5efe0,
    width: 0.04,
    landmarks: astride([a, b], NEAR_WALL * space),
    isAt: (point) => distanceToWall(point, wall) <= NEAR_WALL * space,
    tip: t("DOMINOES.terrain.tip", { name: t("DOMINOES.terrain.lowWall"), hint: t("DOMINOES.terrain.lowWallHint") }),
  };
}

/** The walls that stop movement, and that some shots pass. */
function lowWalls({ walls, screens }: Terrain): Wall[] {
  const keyOf = ({ a, b }: Wall): string => `${a.x} ${a.y} ${b.x} ${b.y}`;
  const solid = new Set(screens.filter((wall) => !wall.limited && !wall.openWithin && !wall.openBeyond).map(keyOf));
  return walls.filter((wall) => !solid.has(keyOf(wall)));
}

export function featuresOf(terrain: Terrain, { dimensions, grid }: Scene.Implementation): Feature[] {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = dimensions;
  const map: Footing = { shapes: [{ type: "rectangle", x, y, width, height }] };
  return [
    ...terrain.areas.flatMap((area) => areaFeature(area, map, grid.size)),
    ...lowWalls(terrain).map((wall) => wallFeature(wall, grid.size)),
  ];
}
