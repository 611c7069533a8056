import { EPSILON } from "../numbers.ts";
import type { Measure } from "./fire.ts";
import { stat, type Profile } from "./profile.ts";
import type { Aim } from "./state.ts";

/** An area catches no more figures than this beside its target, the nearest first. */
export const MOST_CAUGHT = 20;

interface Shooter {
  profile: Profile;
  aims?: readonly unknown[];
}

/** Ruling: the area is a figure's first weapon. */
export function aimsAtArea(figure: Shooter): boolean {
  return stat(figure, "area") > 0 && !figure.aims?.length;
}

/**
 * The further aims that an area takes when it is laid on `target`. Rulings: it catches only the `enemies` that the
 * shooter's side knows of, and walls and cover count from its center.
 */
export function caughtAims(
  shooter: Shooter,
  target: string,
  enemies: readonly string[],
  measure: (from: string, to: string) => Measure | null,
): Aim[] {
  if (!aimsAtArea(shooter)) return [];
  const radius = stat(shooter, "area") + EPSILON;
  const inside = enemies.flatMap((id) => {
    const measured = id === target ? null : measure(target, id);
    return measured && !measured.blocked && measured.distance <= radius ? { id, ...measured } : [];
  });
  return inside
    .sort((one, other) => one.distance - other.distance)
    .slice(0, MOST_CAUGHT)
    .map(({ id, cover }) => ({ target: id, caught: true, ...(cover && { cover }) }));
}

/** With no map to say how many an area catches, it is taken to catch one enemy beside its target. */
export function usualAims(figure: Shooter): number {
  const weapons = stat(figure, "weapons");
  return weapons && stat(figure, "area") ? weapons + 1 : weapons;
}
