import { between, distance, type Point } from "../../geometry/base.ts";
import type { Place } from "../../geometry/map.ts";
import { PAINT, pipsOf } from "../../tiles/pips.ts";
import { ends, type Tile } from "../../tiles/tile.ts";
import type { DrawnAim, DrawnPiece } from "../picture.ts";
import { boxOf } from "./camera.ts";
import { placedAt, short, tag } from "./markup.ts";
import type { Palette } from "./palette.ts";
import { around, type Room } from "./room.ts";

/** The side of one end of a tile. */
const END = 16;
/** An aim keeps this far to its right, so that return fire has a line of its own. */
const LANE = 3;
const RECEDED = 0.45;

function radiusOf({ width, height }: Place): number {
  return Math.min(width, height) / 2;
}

function degreesOf({ from, to }: DrawnAim): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

/** How far from the shooter's center the point of the arrow lies. Between bases that touch it lies on the target. */
function tipOf({ from, to }: DrawnAim): number {
  return Math.max(radiusOf(from) + 5, distance(from, to) - radiusOf(to) - 1);
}

/** The lines of the aims run under the pieces, so that they cover no face. */
export function drawShaft(aim: DrawnAim, { ink }: Palette): string {
  const { from, livery, lit } = aim;
  const d = `M0 ${LANE}H${short(tipOf(aim) - 8)}`;
  const transform = placedAt(from, degreesOf(aim));
  if (!lit) return tag("path", { d, transform, stroke: livery.color, "stroke-width": 1.5, opacity: RECEDED });
  const casing = tag("path", { d, stroke: ink, "stroke-width": 3, opacity: 0.3 });
  return tag("g", { transform }, casing + tag("path", { d, stroke: livery.color, "stroke-width": 2 }));
}

export function drawHead(aim: DrawnAim, { ink }: Palette): string {
  const { from, livery, lit } = aim;
  const paint = { fill: livery.color, stroke: ink, "stroke-width": 0.8, opacity: lit ? undefined : RECEDED };
  return tag("path", {
    d: `M${short(tipOf(aim))} ${LANE}l-9 -4v8Z`,
    transform: placedAt(from, degreesOf(aim)),
    ...paint,
  });
}

function drawEnd(count: number, left: number): string {
  const { ink, radius, spots } = pipsOf(count);
  const dots = spots.map(({ x, y }) => `M${short(left + y * END)} ${short((x - 0.5) * END)}h0`);
  return count ? tag("path", { d: dots.join(""), stroke: ink, "stroke-width": radius * END * 2.2 }) : "";
}

/** It lies along the x axis, with its second end ahead. */
function drawTile(tile: Tile, center: Point, degrees: number): string {
  const [first, second] = ends(tile);
  const { face, edge } = PAINT.ivory;
  const parts = [
    tag("rect", { x: -END, y: -END / 2, width: 2 * END, height: END, rx: 2.5, fill: face, stroke: edge }),
    tag("path", { d: `M0 ${2 - END / 2}v${END - 4}`, stroke: edge }),
    drawEnd(first, -END),
    drawEnd(second, 0),
  ];
  return tag("g", { transform: placedAt(center, degrees) }, tag("g", { "data-tile": tile }, parts.join("")));
}

/** On its line and near the shooter, or else beside the shooter. Among many, one off its line would be anyone's. */
export function drawAimedTile(aim: DrawnAim, room: Room, amongMany: boolean): string {
  const { tile, from, to } = aim;
  if (!tile) return "";
  const rotation = degreesOf(aim);
  const { right, bottom } = boxOf({ x: 0, y: 0, width: 2 * END, height: END, rotation });
  const size = { width: 2 * right, height: 2 * bottom };
  const length = distance(from, to);
  const steps = [13, 24, 36, 50, 66, 84, 104]
    .map((gap) => radiusOf(from) + END + gap)
    .filter((step) => step < length / 2);
  const along = steps.map((step) => between(from, to, step / length));
  const center = room.take(size, amongMany ? along : [...along, ...around(boxOf(from), size, 2)]);
  return center ? drawTile(tile, center, rotation) : "";
}

export function drawSidewaysTiles({ tiles = [], place }: DrawnPiece, room: Room): string {
  const size = { width: END, height: 2 * END };
  const drawn = tiles.map((tile) => {
    const center = room.take(size, around(boxOf(place), size, 3).slice(2));
    return center ? drawTile(tile, center, 90) : "";
  });
  return drawn.join("");
}
