import type { Edge } from "../../../../rules/geometry/reach.ts";
import { between, distance } from "../../../../rules/geometry/base.ts";
import { screenPixel } from "../../../../ui/canvas/zoom.ts";

const DARK = 0x14171c;

/** At both ends, so that two edges meet in a full corner. */
function lengthened([from, to]: Edge, by: number): Edge {
  const share = by / (distance(from, to) || 1);
  return [between(from, to, -share), between(from, to, 1 + share)];
}

/** Lines `width` pixels wide on the screen, with a dark edge so that they show on any map. */
export function strokeEdges(graphics: PIXI.Graphics, edges: Edge[], color: number, width: number): void {
  const strokes = [
    { color: DARK, width: width + 2, alpha: 0.7 },
    { color, width, alpha: 1 },
  ];
  for (const stroke of strokes) {
    const thickness = stroke.width * screenPixel();
    graphics.lineStyle(thickness, stroke.color, stroke.alpha);
    for (const edge of edges) {
      const [from, to] = lengthened(edge, thickness / 2);
      graphics.moveTo(from.x, from.y).lineTo(to.x, to.y);
    }
  }
}
