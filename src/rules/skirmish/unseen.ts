import type { Person } from "../game.ts";
import type { Play } from "./play.ts";
import type { Figure } from "./state.ts";

/** The figures that are hidden from a person. Hiding is the GM's doing, and Foundry shows a GM every token. */
export function unseenBy(play: Play, person: Person): Set<string> {
  const { hidden = [], sides } = play.state;
  if (person.gm) return new Set();
  const others = new Set(sides.filter(({ users }) => !users.includes(person.id)).map(({ id }) => id));
  return new Set(hidden.filter((id) => others.has(play.byId.get(id)?.side ?? "")));
}

export function firesAt(shooter: Figure, target: string): boolean {
  return !!shooter.aims?.some((aim) => aim.target === target);
}
