import { extentOf, type Area } from "../../geometry/areas.ts";
import type { GameMap } from "../../geometry/map.ts";
import { overlap, type Box, type Camera } from "./camera.ts";
import { escaped, short, tag, through } from "./markup.ts";
import type { Palette } from "./palette.ts";

/** A finer grid would only be a gray. */
const FINEST_GRID = 10;
const SHORTEST_RULER = 48;

/** The part of the map that is in view. */
function visiblePart({ x, y, width, height }: GameMap, camera: Camera): Box {
  const [from, to] = [camera.point({ x, y }), camera.point({ x: x + width, y: y + height })];
  const { right, bottom } = camera.view;
  return {
    left: Math.max(0, from.x),
    top: Math.max(0, from.y),
    right: Math.min(right, to.x),
    bottom: Math.min(bottom, to.y),
  };
}

function gridLines(map: GameMap, camera: Camera, { left, top, right, bottom }: Box): string {
  const step = map.grid.size * camera.scale;
  if (map.grid.type !== "square" || step < FINEST_GRID) return "";
  const corner = camera.point(map);
  const linesBetween = (origin: number, from: number, to: number): number[] => {
    const first = origin + Math.ceil((from - origin) / step) * step;
    return Array.from({ length: Math.ceil((to - from) / step) }, (_, index) => first + index * step).filter(
      (line) => line < to,
    );
  };
  const columns = linesBetween(corner.x, left, right).map((x) => `M${short(x)} ${short(top)}V${short(bottom)}`);
  const rows = linesBetween(corner.y, top, bottom).map((y) => `M${short(left)} ${short(y)}H${short(right)}`);
  return [...columns, ...rows].join("");
}

function wallLines({ walls = [] }: GameMap, camera: Camera): string {
  const lines = walls.map(([ax, ay, bx, by]) => {
    const [a, b] = [camera.point({ x: ax, y: ay }), camera.point({ x: bx, y: by })];
    const across = { left: Math.min(a.x, b.x), right: Math.max(a.x, b.x) };
    const box = { ...across, top: Math.min(a.y, b.y), bottom: Math.max(a.y, b.y) };
    return overlap(box, camera.view) ? through([a, b]) : "";
  });
  return lines.join("");
}

/** Rough ground has a dotted edge, so that color is not all that tells it from cover. */
function drawTerrain(area: Area, camera: Camera, palette: Palette): string {
  const { kind } = area;
  if (kind !== "cover" && kind !== "rough") return "";
  const { outlines } = extentOf(area);
  const d = outlines.map(({ corners }) => `${through(corners.map((corner) => camera.point(corner)))}Z`).join("");
  return tag("path", {
    d,
    fill: palette[kind],
    "fill-rule": outlines.some(({ hole }) => hole) ? "evenodd" : undefined,
    stroke: palette.faint,
    "stroke-opacity": 0.5,
    "stroke-dasharray": kind === "rough" ? "2 4" : undefined,
  });
}

/** Where the ruler lies, so that nothing is written over it. */
export function rulerBox({ size }: Camera): Box {
  return { left: 0, top: size.height - 20, right: 150, bottom: size.height };
}

/** A length of 1, 2, 4, 8… spaces. */
export function drawRuler({ grid }: GameMap, camera: Camera, { faint }: Palette): string {
  const space = grid.size * camera.scale;
  if (!space || !grid.distance) return "";
  const spaces = 2 ** Math.ceil(Math.log2(SHORTEST_RULER / space));
  const y = camera.size.height - 8;
  const bar = tag("path", { d: `M10 ${y - 5}v5h${short(spaces * space)}v-5`, fill: "none", stroke: faint });
  const length = escaped(`${short(spaces * grid.distance)} ${grid.units.slice(0, 12)}`);
  return bar + tag("text", { x: 15 + spaces * space, y: y + 1, fill: faint }, length);
}

export function drawGround(map: GameMap | undefined, camera: Camera, palette: Palette): string {
  if (!map) return tag("rect", { ...camera.size, fill: palette.ground });
  const part = visiblePart(map, camera);
  const size = { width: Math.max(0, part.right - part.left), height: Math.max(0, part.bottom - part.top) };
  const [grid, walls] = [gridLines(map, camera, part), wallLines(map, camera)];
  return [
    tag("rect", { ...camera.size, fill: palette.surround }),
    tag("rect", { x: part.left, y: part.top, ...size, fill: palette.ground }),
    ...(map.areas ?? []).map((area) => drawTerrain(area, camera, palette)),
    grid && tag("path", { d: grid, stroke: palette.grid }),
    walls && tag("path", { d: walls, stroke: palette.wall, "stroke-width": 4 }),
  ].join("");
}
