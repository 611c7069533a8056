import { TIMBER, WATER } from "./lands.ts";
import type { Box, Spot } from "./shapes.ts";
import { dashes, disc, fill, moved, placed, rectangle, SHADE, shadow, stroke } from "./svg.ts";

const [DARK, WOOD, PALE] = TIMBER;

/** It runs from west to east. */
export function bridge(box: Box): string {
  const [x, y, width, height] = box;
  return [
    shadow(rectangle(box), 16),
    fill(rectangle(box), PALE),
    stroke(`M${x} ${y + height / 2}h${width}`, WOOD, height, dashes("4 24")),
    stroke(`M${x} ${y}h${width}m0 ${height}h${-width}`, DARK, 12),
  ].join("");
}

export function well(at: Spot): string {
  const ring = disc([0, 0], 36);
  return moved(
    at,
    shadow(disc([0, 0], 48), 9),
    stroke(ring, "#45443f", 26, { fill: WATER[0] }),
    stroke(ring, "#b0ad9f", 17, dashes("23 5")),
    stroke("M-50 0H50", DARK, 9),
  );
}

export function cart(at: Spot, degrees: number, load = PALE): string {
  const body = rectangle([-60, -34, 120, 68]);
  return placed(
    at,
    degrees,
    stroke(body, SHADE, 26, { opacity: 0.2 }),
    stroke("M-48-44h40m16 0h40M-48 44h40m16 0h40M60-14h60M60 14h60", DARK, 8),
    stroke(body, DARK, 7, { fill: WOOD }),
    stroke("M-46-14h92M-46 14h92", load, 19, dashes("26 7")),
  );
}

export function barrels([x, y]: Spot, count: number, color = WOOD): string {
  const spots = Array.from({ length: count }, (_, index): Spot => [x + index * 23, y + (index % 2) * 40]);
  const d = spots.map((at) => disc(at, 21)).join("");
  const lids = spots.map((at) => disc(at, 12)).join("");
  return shadow(d, 8) + stroke(d, DARK, 4, { fill: color }) + stroke(lids, DARK, 3, { opacity: 0.5 });
}

export function crate(at: Spot, degrees: number): string {
  const box = rectangle([-26, -26, 52, 52]);
  return placed(at, degrees, shadow(box, 7), stroke(`${box}l52 52m0-52l-52 52`, DARK, 4, { fill: PALE }));
}

export function millstone(at: Spot): string {
  const stone = disc(at, 44);
  const grooves = stroke(disc(at, 26), "#6f6d64", 30, dashes("3 17"));
  return shadow(stone, 7) + stroke(stone, "#45443f", 5, { fill: "#a5a292" }) + grooves + fill(disc(at, 9), DARK);
}

export function campfire(at: Spot): string {
  const stones = stroke(disc([0, 0], 28), "#6f6d64", 14, { "stroke-dasharray": "2 18" });
  return moved(
    at,
    fill(disc([0, 0], 70), "#e8a04a", 0.16),
    fill(disc([0, 0], 24), SHADE, 0.7),
    stones,
    fill(disc([0, 0], 11), "#e08a33"),
  );
}

export function graves([x, y]: Spot, count: number): string {
  const slabs = Array.from({ length: count }, (_, index) => rectangle([x + index * 62, y + (index % 2) * 10, 30, 58]));
  return shadow(slabs.join(""), 5) + stroke(slabs.join(""), "#45443f", 3, { fill: "#9b988b" });
}

/** What is left of a row of columns. */
export function stumps([x, y]: Spot, count: number): string {
  const spots = Array.from({ length: count }, (_, index): Spot => [x + index * 130, y]);
  const plinths = spots.map(([left, top]) => rectangle([left - 24, top - 24, 48, 48])).join("");
  const drums = spots.map((at) => disc(at, 17)).join("");
  return shadow(plinths, 7) + fill(plinths, "#9b988b") + stroke(drums, "#55544d", 4, { fill: "#bdbaab" });
}

export function shrine(at: Spot): string {
  const steps = disc([0, 0], 62) + disc([0, 0], 44);
  const cross = "M0-30V32M-21-9h42";
  return moved(
    at,
    shadow(disc([0, 0], 62), 7),
    stroke(steps, "#55544d", 4, { fill: "#9b988b" }),
    stroke(cross, "#45443f", 18, dashes("none")),
    stroke(cross, "#d5d1c0", 10, dashes("none")),
  );
}
