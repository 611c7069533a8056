import type { Point } from "../geometry/base.ts";
import { blocked, distanceToWall, type Wall } from "../geometry/walls.ts";

/** A wall that stops movement, measured in squares from the map's corner. */
export interface Barrier extends Wall {
  door: boolean;
}

/** A map in squares. `taken` are those where something stands. */
export interface Board {
  columns: number;
  rows: number;
  taken: Point[];
  walls?: Barrier[];
}

/** What a board's walls mean for its squares. */
export interface Ground {
  /** No wall runs through the square. */
  clear(square: Point): boolean;
  /** A wall or a door runs between two neighboring squares. */
  parted(one: Point, other: Point): boolean;
  /** The square is part of the battlefield, and not of the rock around it or of a room with no way out. */
  inPlay(square: Point): boolean;
}

export const keyOf = ({ x, y }: Point): string => `${x},${y}`;
const centerOf = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });
export const neighborsOf = ({ x, y }: Point): Point[] => [
  { x: x - 1, y },
  { x: x + 1, y },
  { x, y: y - 1 },
  { x, y: y + 1 },
];

/** By square, the walls that come near it, so that a square is not tested against them all. */
function wallsBySquare({ columns, rows, walls = [] }: Board): Map<string, Barrier[]> {
  const near = new Map<string, Barrier[]>();
  const span = (one: number, other: number, length: number): [number, number] => [
    Math.max(0, Math.floor(Math.min(one, other)) - 1),
    Math.min(length - 1, Math.floor(Math.max(one, other)) + 1),
  ];
  for (const wall of walls) {
    const [left, right] = span(wall.a.x, wall.b.x, columns);
    const [top, bottom] = span(wall.a.y, wall.b.y, rows);
    for (let x = left; x <= right; x++) {
      for (let y = top; y <= bottom; y++) {
        if (distanceToWall(centerOf({ x, y }), wall) > 1) continue;
        near.set(keyOf({ x, y }), [...(near.get(keyOf({ x, y })) ?? []), wall]);
      }
    }
  }
  return near;
}

/** The parts of a board that cannot be reached from each other, even through doors. */
function regionsOf({ columns, rows }: Board, near: Map<string, Barrier[]>): Point[][] {
  const seen = new Set<string>();
  const onBoard = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < columns && y < rows;
  const regions: Point[][] = [];
  for (let index = 0; index < columns * rows; index++) {
    const start = { x: index % columns, y: Math.floor(index / columns) };
    if (seen.has(keyOf(start))) continue;
    seen.add(keyOf(start));
    const region = [start];
    for (const square of region) {
      const solid = near.get(keyOf(square))?.filter(({ door }) => !door) ?? [];
      const from = centerOf(square);
      // A square whose center is on a wall would join its two sides.
      if (solid.some((wall) => distanceToWall(from, wall) < 1e-6)) continue;
      for (const next of neighborsOf(square)) {
        if (!onBoard(next) || seen.has(keyOf(next)) || blocked(from, centerOf(next), solid)) continue;
        seen.add(keyOf(next));
        region.push(next);
      }
    }
    regions.push(region);
  }
  return regions;
}

/** The battlefield is the region where `troops` already stand, or else the largest with a door, or else the largest. */
function battlefieldOf(board: Board, near: Map<string, Barrier[]>, troops: Point[]): Set<string> {
  const manned = new Set(troops.map(keyOf));
  const throughDoor = (square: Point): boolean => {
    const doors = near.get(keyOf(square))?.filter(({ door }) => door) ?? [];
    return neighborsOf(square).some((next) => blocked(centerOf(square), centerOf(next), doors));
  };
  const regions = regionsOf(board, near).sort((one, other) => other.length - one.length);
  const withTroops = regions.find((region) => region.some((square) => manned.has(keyOf(square))));
  const withDoor = regions.find((region) => region.some(throughDoor));
  return new Set((withTroops ?? withDoor ?? regions[0])?.map(keyOf));
}

export function groundOf(board: Board, troops: Point[]): Ground {
  const near = wallsBySquare(board);
  const battlefield = near.size ? battlefieldOf(board, near, troops) : null;
  const wallsAt = (square: Point): Barrier[] => near.get(keyOf(square)) ?? [];
  return {
    // A wall that was drawn a little off the grid line still leaves room to stand.
    clear: (square) => wallsAt(square).every((wall) => distanceToWall(centerOf(square), wall) > 0.4),
    parted: (one, other) => blocked(centerOf(one), centerOf(other), wallsAt(one)),
    inPlay: (square) => battlefield?.has(keyOf(square)) ?? true,
  };
}
