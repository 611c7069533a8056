import { areaAt, crossingsOf, type Area } from "./areas.ts";
import { between, type ElevatedPoint } from "./base.ts";
import type { Wall } from "./walls.ts";

/** What lies on a map, in pixels, as plain data. Its lists are indexed on first use: keep them, and never change them. */
export interface Terrain {
  /** They stop movement. Neither list has open doors. */
  walls: readonly Wall[];
  /** They stop sight. A wall that stops both is in both lists. */
  screens: readonly Wall[];
  areas: readonly Area[];
}

export const COVER_CAUSES = ["area", "wall"] as const;
export type CoverCause = (typeof COVER_CAUSES)[number];

/** The share of a straight line, from 0 to 1, that lies in rough ground. Areas that overlap count once. */
export function roughShare(from: ElevatedPoint, to: ElevatedPoint, areas: readonly Area[]): number {
  const cuts = [1];
  for (const area of areas) {
    if (area.kind === "rough") cuts.push(...crossingsOf(from, to, area));
  }
  const foot = from.elevation ?? 0;
  const rise = (to.elevation ?? 0) - foot;
  let [share, last] = [0, 0];
  for (const cut of cuts.sort((one, other) => one - other)) {
    const middle = (last + cut) / 2;
    const { x, y } = between(from, to, middle);
    if (areaAt({ x, y, elevation: foot + rise * middle }, "rough", areas)) share += cut - last;
    last = cut;
  }
  return share;
}

/** The rough ground at one height, for ways that are given none. */
export function roughAt(elevation: number, areas: readonly Area[]): Area[] {
  return areas.flatMap(({ bottom = -Infinity, top = Infinity, ...area }) =>
    area.kind === "rough" && bottom <= elevation && elevation <= top ? area : [],
  );
}

/** What a way costs, as `length` counts, with its parts in rough ground counted double. */
export function costOf(
  path: readonly ElevatedPoint[],
  areas: readonly Area[],
  length: (path: readonly ElevatedPoint[]) => number,
): number {
  let cost = length(path);
  path.forEach((to, index) => {
    const from = path[index - 1];
    const share = from ? roughShare(from, to, areas) : 0;
    // Where every other diagonal counts double, a leg's length depends on those before it.
    if (share) cost += share * (length(path.slice(0, index + 1)) - length(path.slice(0, index)));
  });
  return cost;
}
