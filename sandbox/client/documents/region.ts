import { Polygon } from "pixi.js";
import type { Point } from "../grid/grid.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";

/** The four kinds that v13 and v14 share. A rectangle is placed by its corner, and the round ones by their center. */
export interface RegionShape extends Partial<Point> {
  type: string;
  hole?: boolean;
  width?: number;
  height?: number;
  radius?: number;
  radiusX?: number;
  radiusY?: number;
  rotation?: number;
  points?: number[];
}

interface Ring {
  isHole: boolean;
  polygon: Polygon;
  points: number[];
}

const ROUND_CORNERS = 64;

function turned(points: Point[], pivot: Point, degrees: number): Point[] {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return points.map(({ x, y }) => ({ x: pivot.x + x * cos - y * sin, y: pivot.y + x * sin + y * cos }));
}

function polygonOf(shape: RegionShape): Polygon {
  const { x = 0, y = 0, width = 0, height = 0, radius = 0, radiusX = radius, radiusY = radius, rotation = 0 } = shape;
  if (shape.type === "polygon") return new Polygon([...(shape.points ?? [])]);
  if (shape.type === "rectangle") {
    const [right, bottom] = [width / 2, height / 2];
    const corners = [
      { x: -right, y: -bottom },
      { x: right, y: -bottom },
      { x: right, y: bottom },
      { x: -right, y: bottom },
    ];
    return new Polygon(turned(corners, { x: x + right, y: y + bottom }, rotation));
  }
  const angles = Array.from({ length: ROUND_CORNERS }, (_, step) => (2 * Math.PI * step) / ROUND_CORNERS);
  const rim = angles.map((angle) => ({ x: radiusX * Math.cos(angle), y: radiusY * Math.sin(angle) }));
  return new Polygon(turned(rim, { x, y }, rotation));
}

export class RegionDocument extends Document {
  static override documentName = "Region" as const;
  declare readonly parent: Scene;
  declare color: string;
  declare shapes: RegionShape[];
  declare visibility: number;
  declare locked: boolean;

  get elevation(): { bottom: number; top: number } {
    const { bottom, top } = this._source.elevation as { bottom: number | null; top: number | null };
    return { bottom: bottom ?? -Infinity, top: top ?? Infinity };
  }

  /** A ring for each shape. Foundry merges those that overlap, which encloses the same ground. */
  get polygonTree(): Iterable<Ring> {
    return this.shapes.map((shape) => {
      const polygon = polygonOf(shape);
      return { isHole: Boolean(shape.hole), polygon, points: polygon.points };
    });
  }

  testPoint({ x, y, elevation }: Point & { elevation: number }): boolean {
    const { bottom, top } = this.elevation;
    return bottom <= elevation && elevation <= top && covers(this, { x, y });
  }
}

export function covers(region: RegionDocument, { x, y }: Point): boolean {
  return [...region.polygonTree].findLast(({ polygon }) => polygon.contains(x, y))?.isHole === false;
}
