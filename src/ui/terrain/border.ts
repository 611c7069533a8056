import { crossingsOf, extentOf, isInside, type Footing } from "../../rules/geometry/areas.ts";
import { between, distance, type Point } from "../../rules/geometry/base.ts";

type Edge = [Point, Point];

/** Each edge is compared with all the others, so the shapes of a more intricate area are outlined one by one. */
const MOST_EDGES = 1_000;

/** The two points that lie so far to the left and the right of the middle of an edge. */
export function astride([a, b]: Edge, by: number): Point[] {
  const { x, y } = between(a, b, 0.5);
  const scale = by / (distance(a, b) || 1);
  return [scale, -scale].map((share) => ({ x: x + (b.y - a.y) * share, y: y + (a.x - b.x) * share }));
}

function cutBy([a, b]: Edge, area: Footing): Edge[] {
  const shares = [0, ...crossingsOf(a, b, area).sort((one, other) => one - other), 1];
  return shares.slice(1).map((share, index) => [between(a, b, shares[index] ?? 0), between(a, b, share)]);
}

/** The lines on the `map` that have an area on one side only: none where its shapes overlap, or a hole sticks out. */
export function borderOf(area: Footing, map: Footing): Edge[] {
  const edges = extentOf(area).outlines.flatMap(({ corners }) =>
    corners.map((corner, index): Edge => [corners.at(index - 1) ?? corner, corner]),
  );
  const onMap = edges.flatMap((edge) => cutBy(edge, map)).filter(([a, b]) => isInside(between(a, b, 0.5), map));
  if (area.shapes.length === 1 || edges.length > MOST_EDGES) return onMap;
  const parts = (edge: Edge): boolean => astride(edge, 0.5).filter((point) => isInside(point, area)).length === 1;
  return onMap.flatMap((edge) => cutBy(edge, area)).filter(parts);
}
