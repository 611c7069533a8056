import { tileCard } from "../src/rules/tiles/card.ts";
import { LOOKS, PAINT, pipsOf, tileImage, type Look } from "../src/rules/tiles/pips.ts";
import { ends, fullSet, MOST_PIPS, SET_SIZES, type Tile } from "../src/rules/tiles/tile.ts";

function svg(width: number, height: number, body: string): string {
  const size = `width="${width * 2}" height="${height * 2}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>\n`;
}

function pips(count: number, left: number, top: number, lying = false): string {
  const { ink, radius, spots } = pipsOf(count);
  const at = (fraction: number): number => Math.round(fraction * 1000) / 10;
  const circles = spots.map(({ x, y }) => {
    const [across, down] = lying ? [y, 1 - x] : [x, y];
    return `<circle cx="${left + at(across)}" cy="${top + at(down)}" r="${at(radius)}"/>`;
  });
  return `<g fill="${ink}">${circles.join("")}</g>`;
}

function numeral(count: number, top: number): string {
  const font = `font-family="sans-serif" font-weight="700" font-size="62" text-anchor="middle"`;
  return `<text x="50" y="${top + 72}" ${font} fill="${PAINT.contrast.ink}">${count}</text>`;
}

function slab(fill: string, edge: string): string {
  return `<rect x="2" y="2" width="96" height="196" rx="13" fill="${fill}" stroke="${edge}" stroke-width="4"/>`;
}

function face(tile: Tile, look: Look): string {
  const { face, edge } = PAINT[look];
  const halves = ends(tile).map((count, half) =>
    look === "ivory" ? pips(count, 0, half * 100) : numeral(count, half * 100),
  );
  const bar = `<path d="M14 100h72" stroke="${edge}" stroke-width="4" stroke-linecap="round"/>`;
  return svg(100, 200, slab(face, edge) + bar + halves.join(""));
}

function back(look: Look): string {
  const { back, face, edge } = PAINT[look];
  const line = look === "ivory" ? face : edge;
  const inlay = `<rect x="16" y="16" width="68" height="168" rx="6" fill="none" stroke="${line}" stroke-width="3" opacity=".55"/>`;
  return svg(100, 200, slab(back, line) + inlay);
}

/** Every end in one picture, for tiles drawn in HTML: upright in the first row, lying in the second. */
export function endSheet(): string {
  const counts = Array.from({ length: MOST_PIPS + 1 }, (_, count) => count);
  const cells = counts.map((count) => pips(count, count * 100, 0) + pips(count, count * 100, 100, true));
  return svg(counts.length * 100, 200, cells.join(""));
}

function preset(size: number): string {
  const img = tileImage("back", "ivory");
  const cards = fullSet(size).map((tile, index) => ({ ...tileCard(tile, tileImage(tile, "ivory"), img), sort: index }));
  return JSON.stringify({ name: `Double-${size}`, type: "deck", img, width: 1, height: 2, cards });
}

/** The tile pictures and the deck presets, by their path in the module. */
export function tileFiles(): Record<string, string> {
  const files: Record<string, string> = { "assets/tiles/ends.svg": endSheet() };
  for (const look of LOOKS) {
    files[`assets/tiles/${look}/back.svg`] = back(look);
    for (const tile of fullSet(MOST_PIPS)) files[`assets/tiles/${look}/${tile}.svg`] = face(tile, look);
  }
  for (const size of SET_SIZES) files[`assets/decks/double-${size}.json`] = preset(size);
  return files;
}
