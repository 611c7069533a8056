import { centerOf } from "../documents/march.ts";
import { core, corners, within, type Base, type Point } from "../../../rules/geometry/base.ts";

const ARC_STEPS = 16;

/** The edge of everything within `distance` of a base. */
export function around(base: Base, distance: number): Point[] {
  const radius = core(base).radius + distance;
  return corners(base).flatMap(({ x, y }, quarter) =>
    Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
      const angle = ((base.rotation + 90 * (quarter + step / ARC_STEPS)) * Math.PI) / 180;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    }),
  );
}

/** One outline for a whole unit: the edge around each base is left out where it is inside another's. */
export function drawAround(graphics: PIXI.Graphics, bases: Base[], distance: number): void {
  for (const base of bases) {
    const points = around(base, distance);
    let from: Point | undefined;
    for (const to of [...points, ...points.slice(0, 1)]) {
      const spot = { ...base, ...centerOf([from ?? to, to]), width: 0, height: 0 };
      const covered = bases.some((other) => other !== base && within(other, spot, distance - 0.1));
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
