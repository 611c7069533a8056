import { t } from "../../foundry/text.ts";
import { extentOf, isInside, type Area } from "../../rules/geometry/areas.ts";
import type { Point } from "../../rules/geometry/base.ts";
import type { Terrain } from "../../rules/geometry/terrain.ts";
import { between, distance, distanceToWall, type Wall } from "../../rules/geometry/walls.ts";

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

/** Each sign is a path in hundredths of a space. They differ in shape, and lie between the spaces, clear of the figures. */
const LOOKS = {
  cover: {
    color: 0xb9eca4,
    sign: [
      [0, -12],
      [10, -8],
      [9, 4],
      [0, 13],
      [-9, 4],
      [-10, -8],
      [0, -12],
    ],
  },
  rough: {
    color: 0xf3d19a,
    sign: [
      [-14, 4],
      [-7, -4],
      [0, 4],
      [7, -4],
      [14, 4],
    ],
  },
};
const MOST_SIGNS = 600;
const MOST_LANDMARKS = 12;
/** In spaces. */
const DASH = 0.125;
const NEAR_WALL = 0.15;

/** The corners of the grid that lie well inside an area. A large area gets fewer, and a small one its middle. */
function signPlaces(area: Area, space: number): Point[] {
  const { x, y, width, height } = extentOf(area);
  const finest = Math.max(space, Math.sqrt((width * height) / MOST_SIGNS), (width + height) / MOST_SIGNS);
  const step = Math.ceil(finest / space) * space;
  const margin = space / 6;
  const isClear = (place: Point): boolean =>
    [-margin, margin].every(
      (by) => isInside({ ...place, x: place.x + by }, area) && isInside({ ...place, y: place.y + by }, area),
    );
  const places: Point[] = [];
  for (let down = Math.ceil(y / step) * step; down < y + height; down += step) {
    for (let across = Math.ceil(x / step) * step; across < x + width; across += step) {
      places.push({ x: across, y: down });
    }
  }
  const inside = places.filter(isClear);
  return inside.length ? inside : [{ x: x + width / 2, y: y + height / 2 }].filter(isClear);
}

function someOf(points: Point[]): Point[] {
  const stride = Math.ceil(points.length / MOST_LANDMARKS);
  return points.filter((_point, index) => index % stride === 0);
}

function areaFeature({ bottom: _bottom, top: _top, ...area }: Area, space: number): Feature[] {
  const { kind } = area;
  if (kind !== "cover" && kind !== "rough") return [];
  const { color, sign } = LOOKS[kind];
  const places = signPlaces(area, space);
  const signs = places.map(({ x, y }) =>
    sign.map(([across = 0, down = 0]) => ({ x: x + (across * space) / 100, y: y + (down * space) / 100 })),
  );
  const outlines = extentOf(area).outlines.map(({ corners }) => [...corners, ...corners.slice(0, 1)]);
  const name = area.name ?? t(`DOMINOES.terrain.kind.${kind}`);
  const feature: Feature = {
    strokes: [...outlines, ...signs],
    color,
    width: 0.028,
    landmarks: [...someOf(places), ...someOf(outlines.flat())],
    isAt: (point) => isInside(point, area),
    tip: t("DOMINOES.terrain.tip", { name, hint: t(`DOMINOES.terrain.hint.${kind}`) }),
  };
  return [feature];
}

function wallFeature(wall: Wall, space: number): Feature {
  const { a, b } = wall;
  const length = distance(a, b) || 1;
  const dashes = Math.min(MOST_SIGNS, Math.ceil(length / (2 * DASH * space)));
  const middle = between(a, b, 0.5);
  const aside = { x: ((b.y - a.y) / length) * NEAR_WALL * space, y: ((a.x - b.x) / length) * NEAR_WALL * space };
  return {
    strokes: Array.from({ length: dashes }, (_, dash) =>
      [0.25, 0.75].map((end) => between(a, b, (dash + end) / dashes)),
    ),
    color: 0xf5efe0,
    width: 0.04,
    landmarks: [1, -1].map((sign) => ({ x: middle.x + sign * aside.x, y: middle.y + sign * aside.y })),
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

/** `space` is the size of the grid in pixels. */
export function featuresOf(terrain: Terrain, space: number): Feature[] {
  return [
    ...terrain.areas.flatMap((area) => areaFeature(area, space)),
    ...lowWalls(terrain).map((wall) => wallFeature(wall, space)),
  ];
}
