import type { Point } from "../geometry/base.ts";

/** A map in squares. `taken` are those where something stands. */
export interface Board {
  columns: number;
  rows: number;
  taken: Point[];
}

function tryDeploy({ columns, rows, taken }: Board, sides: number[][], space: number): Point[][] | null {
  const used = new Set(taken.map(({ x, y }) => `${x},${y}`));
  const placed: Point[][] = [];
  for (const [seat, groups] of sides.entries()) {
    const wanted = groups.reduce((sum, size) => sum + size + space, -space);
    const width = Math.min(wanted, columns - 2 * space);
    const left = Math.floor((columns - width) / 2);
    const home = Math.floor(rows * (0.25 + (0.5 * seat) / Math.max(1, sides.length - 1)));
    // Further ranks form up behind the first, toward the side's own edge of the map, and then in front of it.
    const behind = home < rows / 2 ? -1 : 1;
    const depth = (y: number): number => ((y - home) * behind >= 0 ? 0 : rows) + Math.abs(y - home);
    const ranks = Array.from({ length: rows }, (_, y) => y)
      .filter((y) => (y - home) % (1 + space) === 0)
      .sort((one, other) => depth(one) - depth(other));
    const squares: Point[] = [];
    let [rank, file] = [0, 0];
    for (const size of groups) {
      for (let rest = size; rest > 0;) {
        const y = ranks[rank];
        if (y === undefined || width < 1) return null;
        const run = Array.from({ length: Math.min(rest, width) }, (_, index) => ({ x: left + file + index, y }));
        if (file + run.length > width) [rank, file] = [rank + 1, 0];
        else if (run.some(({ x }) => used.has(`${x},${y}`))) file++;
        else {
          for (const { x } of run) used.add(`${x},${y}`);
          squares.push(...run);
          file += run.length + space;
          rest -= run.length;
        }
      }
    }
    placed.push(squares);
  }
  return placed;
}

/**
 * Draws the sides up in facing lines, the first to the north. Each side is the sizes of its groups, whose members
 * stand shoulder to shoulder. Gives each side's squares in order, or null if they do not fit even in close order.
 */
export function deploy(board: Board, sides: number[][]): Point[][] | null {
  return tryDeploy(board, sides, 1) ?? tryDeploy(board, sides, 0);
}
