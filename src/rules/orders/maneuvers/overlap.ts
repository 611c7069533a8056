import { toBase, type Base } from "../../geometry/base.ts";
import { distance } from "../../geometry/walls.ts";
import { RADIANS } from "./body.ts";

/** A round base is the circle inside its hex, so that two in neighboring hexes only touch. */
function radiusOf({ width, height }: Base): number {
  return Math.min(width, height) / 2;
}

function circleInRectangle(circle: Base, rectangle: Base): number {
  const { x, y } = toBase(rectangle, circle);
  const [across, down] = [Math.abs(x) - rectangle.width / 2, Math.abs(y) - rectangle.height / 2];
  const outside = across > 0 && down > 0 ? Math.hypot(across, down) : Math.max(across, down);
  return radiusOf(circle) - outside;
}

/** The lesser overlap of two rectangles along the edges of the first. */
function alongEdges(one: Base, other: Base): number {
  const [cos, sin] = [Math.cos(one.rotation * RADIANS), Math.sin(one.rotation * RADIANS)];
  const turn = (other.rotation - one.rotation) * RADIANS;
  const [along, athwart] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  const [x, y] = [other.x - one.x, other.y - one.y];
  return Math.min(
    (one.width + other.width * along + other.height * athwart) / 2 - Math.abs(x * cos + y * sin),
    (one.height + other.width * athwart + other.height * along) / 2 - Math.abs(y * cos - x * sin),
  );
}

/** How far one base would have to move to be clear of the other. Below zero, they are at least that far apart. */
export function overlap(one: Base, other: Base): number {
  if (one.round && other.round) return radiusOf(one) + radiusOf(other) - distance(one, other);
  if (one.round) return circleInRectangle(one, other);
  if (other.round) return circleInRectangle(other, one);
  return Math.min(alongEdges(one, other), alongEdges(other, one));
}
