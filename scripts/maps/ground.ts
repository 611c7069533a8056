import { TIMBER, type Tones } from "./lands.ts";
import { between, blob, corners, roughened, scatter, type Box, type Spot } from "./shapes.ts";
import type { Sheet } from "./sheet.ts";
import { clipped, curve, dashes, disc, fill, line, rectangle, rounded, SHADE, stroke, tag, xy } from "./svg.ts";

/** The side of the square in which tufts and pebbles repeat. */
const REPEAT = 700;

function grain({ land, random }: Sheet): string {
  const [dark, , light] = land.ground;
  const spots = (spacing: number): Spot[] => scatter(corners([15, 15, REPEAT - 30, REPEAT - 30]), spacing, random);
  const tufts = spots(105).map((at) => `M${xy(at)}l-6-10m11 10l1-14m5 14l6-9`);
  const specks = spots(62).map((at) => `M${xy(at)}h${Math.round(between(1, 9, random))}`);
  return tag(
    "pattern",
    { id: "grain", width: REPEAT, height: REPEAT, patternUnits: "userSpaceOnUse" },
    stroke(tufts.join(""), dark, 3, { opacity: 0.55 }),
    stroke(specks.join(""), light, 5, { opacity: 0.5 }),
  );
}

function glow(id: string, color: string): string {
  const stop = (offset: number, opacity: number): string => {
    return tag("stop", { offset, "stop-color": color, "stop-opacity": opacity });
  };
  return tag("radialGradient", { id }, stop(0, 0.6), stop(1, 0));
}

/** Gradients and a pattern stand in for filters, which are slow to draw at the size of a map. */
export function ground(sheet: Sheet): string {
  const { width, height, land, random } = sheet;
  const [dark, middle, light] = land.ground;
  const whole: Box = [0, 0, width, height];
  const swells = scatter(corners(whole), 380, random).map((at, index) => {
    return fill(disc(at, between(250, 480, random)), index % 2 ? "url(#dark)" : "url(#light)");
  });
  const patches = scatter(corners(whole), 330, random).map((at) => rounded(blob(at, between(50, 150, random), random)));
  return [
    glow("dark", dark) + glow("light", light) + grain(sheet),
    fill(rectangle(whole), middle),
    ...swells,
    fill(patches.join(""), dark, 0.13),
    fill(rectangle(whole), "url(#grain)"),
  ].join("");
}

/** Roads are painted together, so that they join. */
export function roads({ land }: Sheet, width: number, ...routes: Spot[][]): string {
  const [dark, middle, light] = land.road;
  const d = routes.map(curve).join("");
  return [
    stroke(d, dark, width + 44, { opacity: 0.25 }),
    stroke(d, dark, width + 18, { opacity: 0.5, "stroke-dasharray": "30 170 90 210" }),
    stroke(d, middle, width),
    stroke(d, dark, width * 0.56, { opacity: 0.4 }),
    stroke(d, middle, width * 0.4),
    stroke(d, light, width * 0.2, { opacity: 0.5, "stroke-dasharray": "140 60 40 90" }),
  ].join("");
}

/** Trodden earth. */
export function yard({ land, random }: Sheet, outline: Spot[]): string {
  const [dark, middle] = land.road;
  const d = rounded(roughened(outline, 18, random));
  return stroke(d, dark, 44, { opacity: 0.25 }) + fill(d, middle) + fill(d, "url(#grain)", 0.4);
}

export function plowed({ land }: Sheet, box: Box): string {
  const [x, y, width, height] = box;
  const [dark, middle] = land.road;
  const d = rounded(corners(box), 0.06);
  const furrows = stroke(`M${x} ${y + height / 2}h${width}`, dark, height, dashes("12 22"));
  return tag("g", { opacity: 0.6 }, fill(d, middle), clipped(`plowed${x}-${y}`, d, furrows));
}

export function rails(route: Spot[]): string {
  const d = curve(route);
  const bed = "#8a7a66";
  return [
    stroke(d, bed, 96, { opacity: 0.6 }),
    stroke(d, "#3c3a3a", 50),
    stroke(d, bed, 38),
    stroke(d, TIMBER[0], 76, { ...dashes("12 26"), opacity: 0.55 }),
  ].join("");
}

function floor(box: Box, [dark, middle]: Tones, joints: string[]): string {
  const d = rectangle(box);
  const lines = stroke(joints.join(""), dark, 3, { opacity: 0.4 });
  const gloom = stroke(d, SHADE, 70, { opacity: 0.14 });
  return fill(d, middle) + clipped(`floor${box[0]}-${box[1]}`, d, lines, gloom);
}

/** Rows of `depth`, cut into lengths that are staggered from row to row. */
function courses([x, y, width, height]: Box, depth: number, length: number): string[] {
  const joints: string[] = [];
  for (let row = 0; row * depth < height; row++) {
    const top = y + row * depth;
    joints.push(`${line([[x, top]])}h${width}`);
    for (let left = x + ((row % 2) * length) / 2; left < x + width; left += length) {
      joints.push(`M${xy([left, top])}v${depth}`);
    }
  }
  return joints;
}

export function boards(box: Box): string {
  return floor(box, TIMBER, courses(box, 25, 220));
}

export function flagstones(box: Box): string {
  return floor(box, ["#45443f", "#858274", "#a5a292"], courses(box, 50, 80));
}

/** Grass that has taken back a part of a floor. */
export function moss({ land, random }: Sheet, box: Box): string {
  const clumps = scatter(corners(box), 130, random).map((at) => rounded(blob(at, between(22, 62, random), random)));
  return fill(clumps.join(""), land.ground[1], 0.75);
}
