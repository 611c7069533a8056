import { pickOne } from "../../src/rules/random.ts";
import { WATER, type Tones } from "./lands.ts";
import { between, blob, boxOf, roughened, scaled, scatter, type Spot } from "./shapes.ts";
import type { Sheet } from "./sheet.ts";
import { clipped, dashes, disc, fill, moved, polygon, rounded, SHADE, shadow, stroke, tag, xy } from "./svg.ts";

type Brush = (sheet: Sheet, outline: Spot[], id: string) => string;

const CROWN = 62;

function star(radius: number, points: number, turn: number): string {
  const tips = Array.from({ length: points * 2 }, (_, index): Spot => {
    const angle = (Math.PI * (index + turn)) / points;
    const reach = index % 2 ? radius * 0.62 : radius;
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });
  return polygon(tips);
}

function crown({ land, random }: Sheet, [dark, middle, light]: Tones): string {
  if (land.tree === "spiky") {
    const outer = star(CROWN * 1.1, 10, 0);
    const top = moved([-5, -5], fill(star(CROWN * 0.4, 6, 0), light));
    return shadow(outer, 18) + fill(outer, dark) + moved([-3, -3], fill(star(CROWN * 0.8, 8, 1), middle)) + top;
  }
  const lobes = (at: Spot, radius: number): string => {
    const rim = blob(at, radius * 0.66, random, 7).map((spot) => disc(spot, radius * 0.44));
    return disc(at, radius * 0.6) + rim.join("");
  };
  const outer = lobes([0, 0], CROWN);
  const lit = fill(lobes([-7, -8], CROWN * 0.76), middle) + fill(lobes([-16, -18], CROWN * 0.38), light, 0.8);
  return shadow(outer, 18) + fill(outer, dark) + lit;
}

/** Two shapes of tree in each of the land's colors, which the woods then repeat. */
export function treeShapes(sheet: Sheet): string {
  const trees = [...sheet.land.leaves, ...sheet.land.leaves].map((tones, index) => {
    return tag("g", { id: `tree${index}` }, crown(sheet, tones));
  });
  return tag("defs", {}, ...trees);
}

function trees({ land, random }: Sheet, spots: Spot[], size: number): string {
  const kinds = [...land.leaves, ...land.leaves].map((_, index) => `#tree${index}`);
  const uses = spots.map((at) => {
    const scale = (size * between(0.8, 1.15, random)).toFixed(2);
    return tag("use", { href: pickOne(kinds, random), transform: `translate(${xy(at)})scale(${scale})` });
  });
  return uses.join("");
}

/** The darker ground shows just how far an area reaches. */
function bed(outline: Spot[], color: string, opacity: number): string {
  const d = rounded(outline, 0.25);
  return stroke(d, color, 26, { opacity: opacity / 2 }) + fill(d, color, opacity);
}

const woods: Brush = (sheet, outline) => {
  const spots = scatter(scaled(outline, 0.86), 80, sheet.random);
  return bed(outline, sheet.land.leaves[0]?.[0] ?? SHADE, 0.34) + trees(sheet, spots, 1);
};

const scrub: Brush = (sheet, outline) => {
  const spots = scatter(scaled(outline, 0.9), 58, sheet.random);
  return bed(outline, sheet.land.leaves[0]?.[1] ?? SHADE, 0.3) + trees(sheet, spots, 0.42);
};

const wheat: Brush = ({ random }, outline, id) => {
  const [x, y, width, height] = boxOf(outline);
  const d = rounded(outline, 0.08);
  const across = `M${x} ${y + height / 2}h${width}`;
  const rows = stroke(across, "#85762f", height, dashes("7 21"));
  const ears = scatter(outline, 44, random).map((at) => `M${xy(at)}l3-14`);
  return shadow(d, 7) + fill(d, "#a8974a") + clipped(id, d, rows, stroke(ears.join(""), "#c9b96b", 5));
};

function ripples({ random }: Sheet, outline: Spot[], color: string, spacing: number): string {
  const waves = scatter(outline, spacing, random).map(([x, y]) => `M${xy([x - 24, y])}q12-10 24 0t24 0`);
  return stroke(waves.join(""), color, 4, { opacity: 0.5 });
}

const water: Brush = (sheet, outline, id) => {
  const [deep, middle, light] = WATER;
  const d = rounded(outline, 0.4);
  const shallows = stroke(d, middle, 70) + stroke(d, light, 14, { opacity: 0.55 });
  const bank = stroke(d, sheet.land.road[0], 40, { opacity: 0.7 });
  return bank + fill(d, deep) + clipped(id, d, shallows, ripples(sheet, outline, light, 125));
};

const marsh: Brush = (sheet, outline) => {
  const { random } = sheet;
  const pools = scatter(scaled(outline, 0.75), 95, random).map((at) => rounded(blob(at, 48, random)));
  const reeds = scatter(outline, 62, random).map((at) => `M${xy(at)}l-9-20m13 20v-26m5 26l9-19`);
  return bed(outline, "#3f5a48", 0.6) + fill(pools.join(""), WATER[1], 0.85) + stroke(reeds.join(""), "#a3a765", 3.5);
};

/** Of snow or of sand. */
const drifts: Brush = ({ land, random }, outline) => {
  const [dark, , light] = land.ground;
  const crests = scatter(scaled(outline, 0.8), 74, random).map(([x, y]) => {
    const half = Math.round(between(40, 75, random));
    const ridge = `M${xy([x - half, y])}q${half}-46 ${2 * half}-14`;
    return fill(`${ridge}q${-half} 22 ${-2 * half} 14`, dark, 0.6) + stroke(ridge, "#fff", 5, { opacity: 0.4 });
  });
  return bed(roughened(outline, 12, random), light, 0.7) + crests.join("");
};

const rubble: Brush = ({ land, random }, outline) => {
  const [dark, middle, light] = land.rock;
  const stones = scatter(scaled(outline, 0.92), 50, random).map((at) => {
    const d = polygon(blob([0, 0], between(11, 25, random), random, 5));
    return moved(at, stroke(d, dark, 5, { fill: pickOne([middle, light], random) }));
  });
  return bed(outline, dark, 0.28) + tag("g", { opacity: 0.85 }, ...stones);
};

const BRUSHES: Record<"cover" | "rough", Record<string, Brush | undefined>> = {
  cover: { woods, scrub, wheat, rubble },
  rough: { water, marsh, drifts },
};

export interface Patch {
  /** Its first word names the brush, as in `woods-north`. */
  id: string;
  kind: keyof typeof BRUSHES;
  outline: Spot[];
}

export function area(sheet: Sheet, { id, kind, outline }: Patch): string {
  const brush = BRUSHES[kind][id.replace(/-.*/, "")];
  if (!brush) {
    throw new Error(`The id of the ${kind} area ${id} must start with ${Object.keys(BRUSHES[kind]).join(", ")}.`);
  }
  return brush(sheet, outline, id);
}
