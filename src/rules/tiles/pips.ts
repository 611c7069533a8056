import { upright, type Tile } from "./tile.ts";

export const LOOKS = ["ivory", "contrast"] as const;
export type Look = (typeof LOOKS)[number];

/** The colors of a tile, wherever it is drawn. */
export const PAINT = {
  ivory: { face: "#f6efdc", edge: "#7d7357", ink: "#23201a", back: "#2f3b4a" },
  contrast: { face: "#000000", edge: "#ffffff", ink: "#ffffff", back: "#000000" },
} as const;

/** As on a real double-twelve set, the crowded ends have colors of their own. */
const CROWDED_INKS = ["#1c5a38", "#23457e", "#7a2230", "#5b2f7c", "#7a4a12", "#14565e"];

/** Each end as rows of an upright tile, with `o` for a pip. */
const PATTERNS = [
  "...",
  ".../.o./...",
  "..o/.../o..",
  "..o/.o./o..",
  "o.o/.../o.o",
  "o.o/.o./o.o",
  "o.o/o.o/o.o",
  "o.o/ooo/o.o",
  "ooo/o.o/ooo",
  "ooo/ooo/ooo",
  "ooo/o.o/o.o/ooo",
  "ooo/ooo/o.o/ooo",
  "ooo/ooo/ooo/ooo",
];

/** The pips of one end of an upright tile, in a square of side 1. */
export function pipsOf(count: number): { ink: string; radius: number; spots: { x: number; y: number }[] } {
  const rows = (PATTERNS[count] ?? "").split("/");
  const [top, step] = rows.length > 3 ? [0.2, 0.2] : [0.25, 0.25];
  const spots = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === "o" ? { x: 0.25 + x * 0.25, y: top + y * step } : [])),
  );
  return { ink: CROWDED_INKS[count - 7] ?? PAINT.ivory.ink, radius: rows.length > 3 ? 0.078 : 0.094, spots };
}

/** Where the module keeps the picture of a tile's face, or of the back that all share. */
export function tileImage(tile: Tile | "back", look: Look): string {
  return `modules/dominoes/assets/tiles/${look}/${tile === "back" ? tile : upright(tile)}.svg`;
}
