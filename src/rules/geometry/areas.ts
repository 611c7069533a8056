import * as v from "valibot";
import { idSchema, LIMITS, listSchema, nameSchema } from "../limits.ts";
import type { ElevatedPoint, Point } from "./base.ts";

export const AREA_KINDS = ["cover", "rough", "hold", "exit", "entry", "deploy"] as const;
export type AreaKind = (typeof AREA_KINDS)[number];

export const AREA_LIMITS = { areas: 200, shapes: 100, corners: 2_000 } as const;
/** An ellipse is taken as a polygon of this many corners. */
const ELLIPSE_CORNERS = 48;

const coordinate = v.pipe(v.number(), v.minValue(-1e7), v.maxValue(1e7));
const length = v.pipe(coordinate, v.minValue(0));
const hole = v.optional(v.boolean());
const cornersSchema = v.pipe(listSchema(v.tuple([coordinate, coordinate]), AREA_LIMITS.corners), v.minLength(3));

/** In scene pixels. A rectangle is placed by its top left corner, and an ellipse by its center. */
const shapeSchema = v.variant("type", [
  v.object({ type: v.literal("rectangle"), x: coordinate, y: coordinate, width: length, height: length, hole }),
  v.object({ type: v.literal("ellipse"), x: coordinate, y: coordinate, radiusX: length, radiusY: length, hole }),
  v.object({ type: v.literal("polygon"), points: cornersSchema, hole }),
]);
export type Shape = v.InferOutput<typeof shapeSchema>;

export const areaSchema = v.object({
  id: idSchema,
  name: v.optional(nameSchema),
  kind: v.picklist(AREA_KINDS),
  /** Each adds to those before it, or as a `hole` cuts into them. */
  shapes: listSchema(shapeSchema, AREA_LIMITS.shapes),
  /** The sides that it is open to. With none listed it is open to all. */
  sides: v.optional(listSchema(idSchema, LIMITS.sides)),
  /** The heights between which it lies, in pixels as a base's elevation is. */
  bottom: v.optional(coordinate),
  top: v.optional(coordinate),
});
export type Area = v.InferOutput<typeof areaSchema>;
/** Where an area lies. */
export type Footing = Pick<Area, "shapes" | "bottom" | "top">;
export const areasSchema = listSchema(areaSchema, AREA_LIMITS.areas);

/** A shape as a polygon. */
export interface Outline {
  corners: Point[];
  hole: boolean;
}

/** An area as polygons, and the box round them, which `x` and `y` place by its top left corner. */
export interface Extent extends Point {
  width: number;
  height: number;
  outlines: Outline[];
}

export function cornersOf(shape: Shape): Point[] {
  if (shape.type === "polygon") return shape.points.map(([x, y]) => ({ x, y }));
  const { x, y } = shape;
  if (shape.type === "rectangle") {
    const [right, bottom] = [x + shape.width, y + shape.height];
    return [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
    ];
  }
  return Array.from({ length: ELLIPSE_CORNERS }, (_, step) => {
    const angle = (2 * Math.PI * step) / ELLIPSE_CORNERS;
    return { x: x + shape.radiusX * Math.cos(angle), y: y + shape.radiusY * Math.sin(angle) };
  });
}

const extents = new WeakMap<Shape[], Extent>();

export function extentOf({ shapes }: Footing): Extent {
  const known = extents.get(shapes);
  if (known) return known;
  const outlines = shapes.map((shape) => ({ corners: cornersOf(shape), hole: !!shape.hole }));
  const all = outlines.flatMap(({ corners, hole }) => (hole ? [] : corners));
  const [first = { x: 0, y: 0 }] = all;
  let [left, top, right, bottom] = [first.x, first.y, first.x, first.y];
  for (const { x, y } of all) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  const extent = { x: left, y: top, width: right - left, height: bottom - top, outlines };
  extents.set(shapes, extent);
  return extent;
}

function encloses(corners: Point[], { x, y }: Point): boolean {
  let inside = false;
  let a = corners.at(-1);
  for (const b of corners) {
    if (a && a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

/** A figure or a unit is inside an area when its center is. */
export function isInside(point: ElevatedPoint, area: Footing): boolean {
  const { x, y, width, height, outlines } = extentOf(area);
  if (point.x < x || point.y < y || point.x > x + width || point.y > y + height) return false;
  const elevation = point.elevation ?? 0;
  if (elevation < (area.bottom ?? -Infinity) || elevation > (area.top ?? Infinity)) return false;
  return outlines.findLast(({ corners }) => encloses(corners, point))?.hole === false;
}

/** The first area of a kind that a point is inside. */
export function areaAt(point: ElevatedPoint, kind: AreaKind, areas: readonly Area[]): Area | undefined {
  return areas.find((area) => area.kind === kind && isInside(point, area));
}

export function isOpenTo({ sides }: Pick<Area, "sides">, side: string): boolean {
  return !sides?.length || sides.includes(side);
}

/** The shares of the way at which a line crosses the outlines of an area. */
export function crossingsOf(from: Point, to: Point, area: Footing): number[] {
  const { x, y, width, height, outlines } = extentOf(area);
  if (Math.max(from.x, to.x) < x || Math.min(from.x, to.x) > x + width) return [];
  if (Math.max(from.y, to.y) < y || Math.min(from.y, to.y) > y + height) return [];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const shares: number[] = [];
  for (const { corners } of outlines) {
    let a = corners.at(-1) ?? from;
    for (const b of corners) {
      const sideOfA = across * (a.y - from.y) - down * (a.x - from.x);
      const sideOfB = across * (b.y - from.y) - down * (b.x - from.x);
      if (sideOfA * sideOfB <= 0 && sideOfA !== sideOfB) {
        const share = ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) / (sideOfB - sideOfA);
        if (share > 0 && share < 1) shares.push(share);
      }
      a = b;
    }
  }
  return shares;
}
