import { blob, between, corners, scatter, type Box, type Spot } from "./shapes.ts";
import type { Sheet } from "./sheet.ts";
import { disc, fill, moved, placed, polygon, rectangle, SHADE, shadow, stroke, tag } from "./svg.ts";

const BONE = "#d9d3bd";
const GOLD = "#d8b04a";

/** All that lies outside the outermost of these outlines, or inside one of the others. */
export function bedrock({ width, height, land, random }: Sheet, outlines: Spot[][]): string {
  const [dark, middle] = land.ground;
  const whole: Box = [0, 0, width, height];
  const edges = outlines.map(polygon).join("");
  const rock = tag("path", { d: rectangle(whole) + edges, "clip-rule": "evenodd" });
  const boulders = scatter(corners(whole), 95, random).map((at) => {
    return polygon(blob(at, between(28, 52, random), random, 6));
  });
  return [
    stroke(edges, SHADE, 170, { opacity: 0.13 }),
    stroke(edges, SHADE, 90, { opacity: 0.17 }),
    tag("clipPath", { id: "bedrock" }, rock),
    tag("g", { "clip-path": "url(#bedrock)" }, fill(rectangle(whole), dark), fill(boulders.join(""), middle)),
  ].join("");
}

/** They come down from the west, out of the dark. */
export function stairs([x, y, width, height]: Box): string {
  const steps = Array.from({ length: Math.floor(width / 30) }, (_, step) => {
    const tread = rectangle([x + step * 30, y, 30, height]);
    return stroke(tread, "#45443f", 4, { fill: "#a5a292" }) + fill(tread, SHADE, Math.max(0.05, 0.7 - step * 0.2));
  });
  return steps.join("");
}

export function torch(at: Spot): string {
  const glow = [190, 135, 85, 45].map((radius) => fill(disc([0, 0], radius), "#f0a846", 0.08));
  const bowl = stroke(disc([0, 0], 15), SHADE, 6, { fill: "#e08a33" });
  return moved(at, ...glow, bowl, fill(disc([0, 0], 6), "#fbe9a8"));
}

export function bones(at: Spot, degrees: number): string {
  const skull = fill(disc([-26, 0], 11), BONE) + fill(disc([-28, -4], 3) + disc([-28, 4], 3), SHADE);
  return placed(at, degrees, stroke("M-12 0h38M-6-11v22M3-12v24M12-9v18M30 6l22 14M32-8l24-3", BONE, 4), skull);
}

export function hoard({ random }: Sheet, box: Box): string {
  const [x, y, width, height] = box;
  const middle: Spot = [x + width / 2, y + height / 2];
  const coins = scatter(blob(middle, width / 2, random), 17, random).map((at) => disc(at, 7));
  const chest = rectangle([-28, -44, 56, 88]);
  return [
    fill(polygon(blob(middle, width / 3, random, 12)), GOLD, 0.55),
    stroke(coins.join(""), "#7a5c1e", 2, { fill: GOLD }),
    placed(
      middle,
      8,
      shadow(chest, 8),
      stroke(chest, "#2e2215", 5, { fill: "#7d5230" }),
      stroke("M-26-26h52M-26 26h52M-28 0h8", GOLD, 7),
    ),
  ].join("");
}
