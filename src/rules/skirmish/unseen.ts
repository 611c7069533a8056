import type { Person } from "../game.ts";
import { mayActFor } from "../side.ts";
import type { IndexedState } from "./indexed-state.ts";
import type { Figure, State } from "./state.ts";

/** The sides whose hidden figures a person does not see. Hiding is the GM's doing, and Foundry shows a GM every token. */
export function foreignSides({ sides }: State, person: Person): Set<string> {
  return new Set(sides.filter((side) => !mayActFor(side, person)).map(({ id }) => id));
}

/** The figures that are hidden from a person. */
export function unseenBy(game: IndexedState, person: Person): Set<string> {
  const foreign = foreignSides(game.state, person);
  const hidden = game.state.hidden?.flatMap((id) => game.find(id) ?? []) ?? [];
  return new Set(hidden.filter(({ side }) => foreign.has(side)).map(({ id }) => id));
}

export function firesAt(shooter: Figure, target: string): boolean {
  return !!shooter.aims?.some((aim) => aim.target === target);
}
