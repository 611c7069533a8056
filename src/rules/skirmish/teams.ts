// In a mission, allies count as one side.
import type { Objective } from "./objective.ts";
import { teamOf, type Seat } from "./state.ts";

type Sides = readonly Pick<Seat, "id" | "team">[];

export function teamsBySide(sides: Sides): Map<string, string> {
  return new Map(sides.map((side) => [side.id, teamOf(side)]));
}

/** A side and its allies, in seat order. */
export function alliesOf(sides: Sides, id: string): string[] {
  const team = teamsBySide(sides).get(id);
  return sides.filter((side) => teamOf(side) === team).map((side) => side.id);
}

export function isOpenToTeam(objective: Pick<Objective, "sides">, sides: Sides, side: string): boolean {
  const named = objective.sides ?? [];
  return !named.length || alliesOf(sides, side).some((id) => named.includes(id));
}

/** The first of each team among some sides. */
export function onePerTeam(sides: Sides, ids: readonly string[]): string[] {
  const teams = teamsBySide(sides);
  return ids.filter((id, index) => ids.findIndex((other) => teams.get(other) === teams.get(id)) === index);
}
