import type { Point } from "../grid/grid.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";

const SENSE = { none: 0, limited: 10, proximity: 30, distance: 40 };
const DIRECTION = { left: 1, right: 2 };

/** What goes from one point to another. */
export interface Passage {
  type: "sight" | "move";
  /** The id of a v14 level. */
  level?: string;
  /** Without it, a window is a solid wall. */
  useThreshold?: boolean;
}

/** Negative if `c` is on the left, as the screen shows it, of one who walks from `a` to `b`. */
const side = (a: Point, b: Point, c: Point): number => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));

export class WallDocument extends Document {
  static override documentName = "Wall" as const;
  declare readonly parent: Scene;
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare dir: number;
  declare door: number;
  declare ds: number;
  declare threshold: { sight: number | null };

  get isDoor(): boolean {
    return this.door > 0;
  }

  get isOpen(): boolean {
    return this.isDoor && this.ds === 1;
  }
}

function endsOf({ c: [x0, y0, x1, y1] }: WallDocument): [Point, Point] {
  return [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ];
}

/** A wall or a Region that lists no levels is on all of them. */
export function isOnLevel(placed: Document, level: string | undefined): boolean {
  const levels = (placed._source.levels ?? []) as string[];
  return !level || levels.length === 0 || levels.includes(level);
}

/** A one-way wall stops only what strikes the side that it names. */
function faces(wall: WallDocument, origin: Point): boolean {
  const struck = side(...endsOf(wall), origin) < 0 ? DIRECTION.left : DIRECTION.right;
  return !wall.dir || wall.dir === struck;
}

function pixelsTo(wall: WallDocument, { x, y }: Point): number {
  const [a, b] = endsOf(wall);
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = Math.min(1, Math.max(0, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(a.x + share * dx - x, a.y + share * dy - y);
}

function isSeenThrough(wall: WallDocument, origin: Point): boolean {
  if (!wall.threshold.sight) return false;
  const near = pixelsTo(wall, origin) < wall.threshold.sight * wall.parent.dimensions.distancePixels;
  return wall.sight === (near ? SENSE.proximity : SENSE.distance);
}

function crosses(wall: WallDocument, a: Point, b: Point): boolean {
  const [c, d] = endsOf(wall);
  return side(a, b, c) !== side(a, b, d) && side(c, d, a) !== 0 && side(c, d, a) !== side(c, d, b);
}

/** The walls that stop sight or movement from `a` to `b`. One limited wall alone stops nothing. */
export function wallsBetween(scene: Scene, a: Point, b: Point, { type, level, useThreshold }: Passage): WallDocument[] {
  const crossed = scene.walls
    .filter((wall) => wall[type] !== SENSE.none && !wall.isOpen && isOnLevel(wall, level))
    .filter((wall) => crosses(wall, a, b) && faces(wall, a))
    .filter((wall) => !(type === "sight" && useThreshold && isSeenThrough(wall, a)));
  return crossed.length === 1 && crossed[0]?.[type] === SENSE.limited ? [] : crossed;
}
