import type { ElevatedPoint } from "./base.ts";
import type { GameMap } from "./map.ts";
import type { Ruler } from "./measure.ts";

/** In the order of Foundry's rules for the diagonals of a square grid. The first is its default. */
export const DIAGONALS = [
  "equidistant",
  "exact",
  "approximate",
  "rectilinear",
  "alternating-1",
  "alternating-2",
  "illegal",
] as const;
export type Diagonals = (typeof DIAGONALS)[number];

/** What so many diagonal steps cost beyond as many straight ones. */
const EXTRA: Record<Diagonals, (steps: number) => number> = {
  equidistant: () => 0,
  exact: (steps) => steps * (Math.SQRT2 - 1),
  approximate: (steps) => steps / 2,
  rectilinear: (steps) => steps,
  "alternating-1": (steps) => Math.floor(steps / 2),
  "alternating-2": (steps) => Math.ceil(steps / 2),
  illegal: (steps) => steps,
};

/** The steps between two hexagons that lie so many spaces apart `along` their lines and `across` them. */
function hexSteps(along: number, across: number): number {
  const lines = Math.abs(across) / (Math.sqrt(3) / 2);
  const steps = lines + Math.max(0, Math.abs(along) - lines / 2);
  // Tokens stand on whole pixels, which the centers of hexagons do not.
  return Math.abs(steps - Math.round(steps)) < 0.02 ? Math.round(steps) : steps;
}

/** A ruler that needs no scene, and counts as Foundry's does between the centers of spaces. */
export function rulerOf(grid: Omit<GameMap["grid"], "units">, diagonals: Diagonals = "equidistant"): Ruler {
  const { type, size, distance } = grid;

  function length(path: readonly ElevatedPoint[]): number {
    let spaces = 0;
    let slanted = 0;
    let from = path[0];
    for (const to of path) {
      if (!from || from === to) continue;
      const across = (to.x - from.x) / size;
      const down = (to.y - from.y) / size;
      const up = Math.abs((to.elevation ?? 0) - (from.elevation ?? 0)) / size;
      if (type === "none") {
        spaces += Math.sqrt(across ** 2 + down ** 2 + up ** 2);
      } else if (type === "square") {
        spaces += Math.max(Math.abs(across), Math.abs(down), up);
        slanted += Math.min(Math.abs(across), Math.abs(down));
      } else {
        spaces += Math.max(up, type.endsWith("rows") ? hexSteps(across, down) : hexSteps(down, across));
      }
      from = to;
    }
    return (spaces + EXTRA[diagonals](slanted)) * distance;
  }

  return { type, size, distance, length };
}
