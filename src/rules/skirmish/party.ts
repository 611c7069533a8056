import type { Person } from "../game.ts";
import { mayActFor, type Side } from "../side.ts";
import type { Figure } from "./state.ts";

type Owned = Pick<Figure, "owners">;

/** The players to whom a figure belongs. If none of its owners is seated on its side, it is the whole side's. */
export function seatedOwners({ owners = [] }: Owned, side: Side): string[] {
  return owners.filter((user) => side.users.includes(user));
}

/** Ruling: on a shared side a character is played by its owner. The GM and the module's opponent may play any. */
export function mayPlay(figure: Owned, side: Side, person: Person): boolean {
  if (!mayActFor(side, person)) return false;
  if (person.gm || person.sides) return true;
  const owners = seatedOwners(figure, side);
  return !owners.length || owners.includes(person.id);
}

/** It is on the table, or has yet to come on. */
export function isFighting({ out }: Figure): boolean {
  return !out || out === "reserve";
}
