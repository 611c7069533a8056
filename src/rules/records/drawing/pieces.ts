import type { DrawnPiece, Livery } from "../picture.ts";
import { escaped, placedAt, short, tag, through } from "./markup.ts";
import { inkOn, type Palette } from "./palette.ts";

/** A piece that is narrower holds only a number or one letter. */
const ROOM_FOR_INITIALS = 21;

/** By seat, the corners of a side's shape and how it is turned. The first side's is a circle. */
const POLYGONS = [
  null,
  { corners: 4, turn: 0.5, grown: 1.25 },
  { corners: 6, turn: 0, grown: 1.08 },
  { corners: 4, turn: 0, grown: 1.2 },
  { corners: 5, turn: -0.25, grown: 1.1 },
];

function shape({ seat }: Livery, radius: number, paint: Record<string, string | number | undefined>): string {
  const polygon = POLYGONS[seat % POLYGONS.length];
  if (!polygon) return tag("circle", { r: radius, ...paint });
  const { corners, turn, grown } = polygon;
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = ((corner + turn) / corners) * 2 * Math.PI;
    return { x: Math.cos(angle) * radius * grown, y: Math.sin(angle) * radius * grown };
  });
  return tag("path", { d: `${through(points)}Z`, ...paint });
}

/** A side's shape by itself, for a legend. */
export function drawLivery(livery: Livery): string {
  const mark = shape(livery, 6.5, { fill: livery.color, stroke: "currentColor" });
  return tag("svg", { viewBox: "-9 -9 18 18", width: 18, height: 18, "aria-hidden": "true" }, mark);
}

/** "G4" for Grenadier 4 and "Br" for Bren, or on a small piece "4" and "B". */
function initialsOf(name: string, width: number): string {
  const [first = "", second = ""] = name.trim();
  const number = /\s(\d{1,2})$/.exec(name)?.[1];
  if (width < ROOM_FOR_INITIALS) return number ?? first;
  return first + (number ?? second);
}

function cross(radius: number, color: string): string {
  const arm = short(radius * 0.6);
  return tag("path", {
    d: `M${-arm} ${-arm}L${arm} ${arm}M${arm} ${-arm}L${-arm} ${arm}`,
    stroke: color,
    "stroke-width": 2.5,
  });
}

function figure({ livery, place, state, name = "", lit }: DrawnPiece, palette: Palette): string {
  const radius = Math.min(place.width, place.height) / 2 - 1;
  if (state === "out") {
    const body = shape(livery, radius, { fill: livery.color, "fill-opacity": 0.3, stroke: livery.color });
    return body + cross(radius, lit ? palette.ink : palette.faint);
  }
  const body = shape(livery, radius, { fill: livery.color, stroke: palette.ink, "stroke-width": 1.2 });
  const pin = { fill: "none", stroke: palette.ink, "stroke-width": 2, "stroke-dasharray": "2 5" };
  const initials = initialsOf(name, 2 * radius);
  const letters = { y: 4, fill: inkOn(livery.color), "text-anchor": "middle", "font-weight": 700 };
  return [
    body,
    state === "pinned" ? shape(livery, radius + 4, pin) : "",
    initials && tag("text", letters, escaped(initials)),
  ].join("");
}

/** Its front edge is heavy and has a point. An engaged one's is doubled by a dotted line. */
function base({ livery, place, state }: DrawnPiece, palette: Palette): string {
  const { width, height } = place;
  const [x, y] = [short(width / 2), short(height / 2)];
  const block = { x: -x, y: -y, width, height, rx: place.round ? Math.min(x, y) : 1.5, fill: livery.color };
  if (state === "out") return tag("rect", { ...block, "fill-opacity": 0.3 }) + cross(Math.min(x, y), palette.ink);
  const front = { stroke: palette.ink, "stroke-width": 2, fill: palette.ink };
  return [
    tag("rect", { ...block, stroke: palette.ink }),
    tag("path", { d: `M${-x} ${y}H${x}M-3 ${y}l3 4l3 -4`, ...front }),
    shape(livery, Math.min(4, y / 2), { fill: inkOn(livery.color) }),
    state === "engaged" ? tag("path", { d: `M${-x} ${y + 6}H${x}`, ...front, "stroke-dasharray": "1 4" }) : "",
  ].join("");
}

/** The ring round a piece that the picture is about. */
export function drawHalo({ place, livery }: DrawnPiece): string {
  const r = Math.hypot(place.width, place.height) / 2 + 4;
  return tag("circle", { cx: place.x, cy: place.y, r, fill: livery.color, opacity: 0.28 });
}

/** A piece that is already in the drawing's pixels. `data-trail` lets a window walk it along its way. */
export function drawPiece(piece: DrawnPiece, palette: Palette): string {
  const { place, faces, trail, name } = piece;
  const body = faces ? base(piece, palette) : figure(piece, palette);
  const title = name ? tag("title", {}, escaped(name)) : "";
  const drawn = tag("g", { transform: placedAt(place, faces ? place.rotation : 0) }, title + body);
  if (!trail) return drawn;
  const offsets = trail.map(({ x, y }) => `${short(x - place.x)} ${short(y - place.y)}`);
  return tag("g", { "data-trail": offsets.join() }, drawn);
}

export function drawTrail({ trail, place, livery }: DrawnPiece, { faint }: Palette): string {
  const start = trail?.[0];
  if (!start) return "";
  const dotted = { fill: "none", stroke: faint, "stroke-width": 2, "stroke-dasharray": "0.1 5" };
  const origin = tag("circle", { cx: start.x, cy: start.y, r: 3, fill: livery.color, stroke: faint });
  return tag("path", { d: through([...trail, place]), ...dotted }) + origin;
}
