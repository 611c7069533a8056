import { centerOf } from "../documents/march.ts";
import { core, corners, toBase, type Base, type Point } from "../../../rules/geometry/base.ts";

const ARC_STEPS = 16;
const SIDE_STEPS = 6;

/** Everything within `distance` of a base. */
export interface Zone {
  base: Base;
  distance: number;
}

export function zonesAround(bases: Base[], distance: number): Zone[] {
  return bases.map((base) => ({ base, distance }));
}

/** The edge of a zone. */
export function around({ base, distance }: Zone): Point[] {
  const radius = core(base).radius + distance;
  return corners(base).flatMap(({ x, y }, quarter) =>
    Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
      const angle = ((base.rotation + 90 * (quarter + step / ARC_STEPS)) * Math.PI) / 180;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    }),
  );
}

/** A point on the edge, where two zones run together, is not inside. */
function isInside(point: Point, { base, distance }: Zone): boolean {
  const { halfWidth, halfHeight, radius } = core(base);
  const { x, y } = toBase(base, point);
  const beyond = Math.hypot(Math.max(Math.abs(x) - halfWidth, 0), Math.max(Math.abs(y) - halfHeight, 0));
  return beyond < radius + distance - 0.1;
}

/** The same outline with its straight sides in short pieces, of which any can be left out. */
function inPieces(points: Point[]): Point[] {
  return points.flatMap((from, index) => {
    const to = points[(index + 1) % points.length] ?? from;
    const pieces = (index + 1) % (ARC_STEPS + 1) ? 1 : SIDE_STEPS;
    return Array.from({ length: pieces }, (_, piece) => ({
      x: from.x + ((to.x - from.x) * piece) / pieces,
      y: from.y + ((to.y - from.y) * piece) / pieces,
    }));
  });
}

/** One outline for several zones: the edge of each is left out where it is inside another. */
export function drawAround(graphics: PIXI.Graphics, zones: Zone[]): void {
  for (const zone of zones) {
    const points = inPieces(around(zone));
    let from: Point | undefined;
    for (const to of [...points, ...points.slice(0, 1)]) {
      const middle = centerOf([from ?? to, to]);
      const covered = zones.some((other) => other !== zone && isInside(middle, other));
      if (!from || covered) graphics.moveTo(to.x, to.y);
      else graphics.lineTo(to.x, to.y);
      from = to;
    }
  }
  graphics.endFill();
}

/** An arrow with a dark edge, which shows on any map. It keeps `clear` of both ends. */
export function drawArrow(
  graphics: PIXI.Graphics,
  from: Point,
  to: Point,
  clear: number,
  color: string,
  alpha: number,
): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length < 3 * clear) return;
  const [cos, sin] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const at = (along: number, across: number): Point => ({
    x: from.x + along * cos - across * clear * sin,
    y: from.y + along * sin + across * clear * cos,
  });
  const [neck, tip] = [length - 2 * clear, length - clear];
  const edge = (side: number): Point[] => [at(clear, side / 9), at(neck, side / 9), at(neck, side / 2)];
  graphics
    .lineStyle(clear / 14, 0x000000, alpha)
    .beginFill(color, alpha)
    .drawPolygon([...edge(1), at(tip, 0), ...edge(-1).reverse()])
    .endFill();
}
