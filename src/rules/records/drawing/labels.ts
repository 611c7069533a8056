import type { DrawnPiece } from "../picture.ts";
import { boxAround, boxOf } from "./camera.ts";
import { escaped, tag, through } from "./markup.ts";
import type { Palette } from "./palette.ts";
import { around, nearestIn, type Room } from "./room.ts";

export const FONT_SIZE = 12;
const LINE = 14;
const MOST_LETTERS = 22;
/** How far from its piece a name may stand when it is needed. A line then joins the two. */
const FAR_GAPS = [12, 26, 42];

function clipped(text: string): string {
  const letters = [...text];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : text;
}

/** From U+2E80 on come the scripts whose letters are square. */
function emsOf(letter: string): number {
  if (/[a-z\d\s.,'-]/.test(letter)) return 0.57;
  return letter < "\u2e80" ? 0.75 : 1;
}

/** No font is at hand to measure, so this errs on the wide side. */
function widthOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + emsOf(letter), 0) * FONT_SIZE + 4;
}

/** A piece's name, with what befell it below. It is left out where it would cover something, or mislead. */
export function drawLabel(piece: DrawnPiece, room: Room, palette: Palette, needed: boolean): string {
  const { name, note, place, lit } = piece;
  if (!name) return "";
  const lines = (note && lit ? [name, note] : [name]).map(clipped);
  const size = { width: Math.max(...lines.map(widthOf)), height: lines.length * LINE };
  const box = boxOf(place);
  const gap = piece.state === "standing" && !piece.faces ? 2 : 6;
  const beside = around(box, size, gap)
    .slice(0, 4)
    .filter((center) => room.belongsTo(box, center));
  const near = room.take(size, beside);
  const further = needed ? FAR_GAPS.flatMap((far) => around(box, size, far)) : [];
  const center = near ?? room.take(size, further);
  if (!center) return "";
  const top = center.y - size.height / 2;
  const texts = lines.map((line, row) => {
    const style = row ? { "font-weight": 700 } : { fill: lit ? undefined : palette.faint };
    return tag("text", { x: center.x, y: top + row * LINE + 11, ...style }, escaped(line));
  });
  const edge = nearestIn(box, center);
  const end = nearestIn(boxAround(center, size), edge);
  const leader = near ? "" : tag("path", { d: through([edge, end]), stroke: palette.faint, "stroke-width": 1 });
  return leader + texts.join("");
}
