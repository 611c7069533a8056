import { bedrock } from "./dungeon.ts";
import { TIMBER } from "./lands.ts";
import { along, between, boxOf, edgesOf, gap, middleOf, roughened, scaled, type Spot } from "./shapes.ts";
import type { Sheet } from "./sheet.ts";
import { dashes, fill, line, moved, polygon, rectangle, SHADE, shadow, stroke } from "./svg.ts";

export interface Stretch {
  from: Spot;
  to: Spot;
  /** It stops movement, and not sight. */
  low: boolean;
}

/** Walls that follow on from each other, as the spots that they pass. */
function runsOf(walls: Stretch[]): Spot[][] {
  const runs: Spot[][] = [];
  for (const { from, to } of walls) {
    const run = runs.at(-1);
    const end = run?.at(-1);
    if (run && end && !gap(end, from)) run.push(to);
    else runs.push([from, to]);
  }
  return runs;
}

function isClosed(run: Spot[]): boolean {
  return String(run[0]) === String(run.at(-1));
}

function roof({ land }: Sheet, outline: Spot[]): string {
  const [dark, middle, light] = land.roof;
  const [x, y, width, height] = boxOf(outline);
  const isWide = width >= height;
  const whole = rectangle([x, y, width, height]);
  const ridge = isWide ? `M${x} ${y + height / 2}h${width}` : `M${x + width / 2} ${y}v${height}`;
  const chimney = rectangle([x + width * 0.68, y + height * 0.2, 30, 30]);
  return [
    shadow(whole, 26),
    fill(whole, middle),
    fill(rectangle(isWide ? [x, y, width, height / 2] : [x, y, width / 2, height]), light),
    stroke(ridge, dark, Math.min(width, height), { ...dashes("3 22"), opacity: 0.35 }),
    stroke(ridge + whole, dark, 9),
    shadow(chimney, 10),
    stroke(chimney, land.masonry[1], 9, { fill: SHADE }),
  ].join("");
}

/** One ledge of a crag: its faces are the darker the more they turn from the sun. */
function ledge({ land, random }: Sheet, foot: Spot[], share: number): { drawn: string; top: Spot[] } {
  const [dark, middle, light] = land.rock;
  const peak = middleOf(foot);
  const top = foot.map((spot) => along([peak[0] - 25, peak[1] - 30], spot, share * between(0.86, 1.1, random)));
  const tops = edgesOf(top);
  const faces = edgesOf(foot).map(([a, b], index) => {
    const [x, y] = along(a, b, 0.5);
    const turnedAway = (x - peak[0] + y - peak[1]) / gap([x, y], peak);
    const face = polygon([a, b, ...[...(tops[index] ?? [])].reverse()]);
    return fill(face, dark, 0.42 + turnedAway * 0.2 + between(-0.13, 0.13, random));
  });
  return { top, drawn: fill(polygon(foot), middle) + faces.join("") + fill(polygon(top), light, 0.8) };
}

function crag(sheet: Sheet, outline: Spot[]): string {
  const foot = roughened(outline, 11, sheet.random);
  const lower = ledge(sheet, foot, 0.76);
  const shelf = scaled(lower.top, 0.7).filter((_, index) => index % 2);
  const upper = ledge(sheet, shelf, 0.62);
  const rim = stroke(polygon(foot), sheet.land.rock[0], 7);
  return shadow(polygon(foot), 26) + lower.drawn + rim + shadow(polygon(shelf), 10) + upper.drawn;
}

function highWalls({ land }: Sheet, d: string): string {
  const [dark, middle, light] = land.masonry;
  const square = { "stroke-linecap": "square", "stroke-linejoin": "miter" };
  return [
    moved([13, 13], stroke(d, SHADE, 38, { ...square, opacity: 0.3 })),
    stroke(d, dark, 36, square),
    stroke(d, middle, 24, square),
    stroke(d, light, 24, { ...dashes("34 6 22 30"), opacity: 0.7 }),
  ].join("");
}

function windows(d: string): string {
  return stroke(d, TIMBER[0], 22, dashes("none")) + stroke(d, "#a9cbd6", 12, dashes("none"));
}

function lowWalls({ land }: Sheet, d: string): string {
  const cast = moved([6, 6], stroke(d, SHADE, 22, { opacity: 0.25 }));
  if (land.lowWall === "fence") {
    const posts = stroke(d, TIMBER[0], 24, { "stroke-dasharray": "0 50" });
    return cast + stroke(d, TIMBER[0], 14) + stroke(d, TIMBER[2], 7) + posts;
  }
  if (land.lowWall === "sandbags") {
    const bags = { "stroke-dasharray": "16 24" };
    return cast + stroke(d, "#5a4b31", 30, bags) + stroke(d, "#d2c296", 21, bags);
  }
  const [dark, middle, light] = land.rock;
  return cast + stroke(d, dark, 24) + stroke(d, middle, 16) + stroke(d, light, 16, dashes("20 5 13 5 26 22"));
}

function solid(sheet: Sheet, outlines: Spot[][]): string[] {
  if (sheet.land.underground) return [bedrock(sheet, outlines), highWalls(sheet, outlines.map(polygon).join(""))];
  return outlines.map((outline) => (outline.length === 4 ? roof(sheet, outline) : crag(sheet, outline)));
}

/**
 * High walls that close on themselves are solid: a house if they have four corners, or else a crag.
 * Underground they are the edges of the rock.
 * A low wall between two high ones is a window.
 */
export function walls(sheet: Sheet, all: Stretch[]): string {
  const high = all.filter(({ low }) => !low);
  const joints = new Set(high.flatMap(({ from, to }) => [String(from), String(to)]));
  const isWindow = ({ from, to }: Stretch): boolean => joints.has(String(from)) && joints.has(String(to));
  const low = all.filter((wall) => wall.low);
  const path = (runs: Spot[][]): string => runs.map(line).join("");
  const solids = runsOf(high)
    .filter(isClosed)
    .map((run) => run.slice(1));
  return [
    lowWalls(sheet, path(runsOf(low.filter((wall) => !isWindow(wall))))),
    windows(path(runsOf(low.filter(isWindow)))),
    highWalls(sheet, path(runsOf(high).filter((run) => !isClosed(run)))),
    ...solid(sheet, solids),
  ].join("");
}
