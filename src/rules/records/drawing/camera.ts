import type { Point } from "../../geometry/base.ts";
import type { GameMap, Place } from "../../geometry/map.ts";
import { clamp } from "../../numbers.ts";
import type { DrawnPiece } from "../picture.ts";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Room for the names of the outermost pieces. */
const MARGIN = { x: 56, y: 34 };
/** However close the camera comes, the smallest piece is drawn no larger than this. */
const LARGEST = 44;
/** Nor is any drawn smaller than this. */
const SMALLEST = 16;

export function boxAround({ x, y }: Point, { width, height }: Size): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

export function overlap(one: Box, other: Box): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

/** The upright box that holds a turned base. */
export function boxOf(place: Place): Box {
  const angle = ((place.rotation ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const { width, height } = place;
  return boxAround(place, { width: width * cos + height * sin, height: width * sin + height * cos });
}

function boxesOf({ place, trail = [] }: DrawnPiece): Box[] {
  return [place, ...trail].map((point) => boxAround(point, place));
}

function boundsOf(boxes: Box[]): Box {
  return boxes.reduce(
    (all, box) => ({
      left: Math.min(all.left, box.left),
      top: Math.min(all.top, box.top),
      right: Math.max(all.right, box.right),
      bottom: Math.max(all.bottom, box.bottom),
    }),
    boxes[0] ?? { left: 0, top: 0, right: 0, bottom: 0 },
  );
}

/** The center nearest to `wanted` from which a view that reaches `half` each way shows the least beyond the map. */
function covering(wanted: number, half: number, from: number, to: number): number {
  if (to - from < 2 * half) return (from + to) / 2;
  return clamp(wanted, from + half, to - half);
}

/** Turns the scene's pixels into those of a drawing that holds some pieces, their trails and any ground that it must. */
export class Camera {
  readonly scale: number;
  readonly #center: Point;

  constructor(
    pieces: DrawnPiece[],
    readonly size: Size,
    map?: GameMap,
    ground: Box[] = [],
  ) {
    const { left, top, right, bottom } = boundsOf([...pieces.flatMap(boxesOf), ...ground]);
    const smallest = pieces.reduce((least, { place }) => Math.min(least, place.width, place.height), Infinity);
    const across = Math.max(1, size.width - 2 * MARGIN.x) / Math.max(1, right - left);
    const down = Math.max(1, size.height - 2 * MARGIN.y) / Math.max(1, bottom - top);
    this.scale = Math.min(across, down, pieces.length ? LARGEST / Math.max(1, smallest) : 1);
    const bounds = { x: [left, right], y: [top, bottom] } as const;
    const centerOn = (axis: "x" | "y", length: "width" | "height"): number => {
      const [from, to] = bounds[axis];
      const half = size[length] / this.scale / 2;
      const middle = (from + to) / 2;
      const onMap = map ? covering(middle, half, map[axis], map[axis] + map[length]) : middle;
      const inner = half - MARGIN[axis] / this.scale;
      return clamp(onMap, to - inner, from + inner);
    };
    this.#center = { x: centerOn("x", "width"), y: centerOn("y", "height") };
  }

  get view(): Box {
    return { left: 0, top: 0, right: this.size.width, bottom: this.size.height };
  }

  point({ x, y }: Point): Point {
    return {
      x: (x - this.#center.x) * this.scale + this.size.width / 2,
      y: (y - this.#center.y) * this.scale + this.size.height / 2,
    };
  }

  place({ width, height, ...rest }: Place): Place {
    const seen = (length: number): number => Math.max(SMALLEST, length * this.scale);
    return { ...rest, ...this.point(rest), width: seen(width), height: seen(height) };
  }
}
