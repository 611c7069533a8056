import { below, type Random } from "../../src/rules/random.ts";
import type { Side } from "../../src/rules/side.ts";

/** By side, for about half of them. The wiretap listens for their first words. */
export function briefingsFor(sides: Side[], random: Random): Record<string, string> {
  const briefed = sides.filter(() => random() < 0.5);
  return Object.fromEntries(briefed.map(({ id }) => [id, `Secret of ${id}: hold the ford.`]));
}

/** The player leaves every side, and mostly takes a seat at one. A side that does not change is the same object. */
export function reseated<Seat extends Side>(sides: Seat[], user: string, random: Random): Seat[] {
  const taken = below(sides.length + 1, random);
  return sides.map((side, index) => {
    const sits = index === taken;
    if (side.users.includes(user) === sits) return side;
    return { ...side, users: sits ? [...side.users, user] : side.users.filter((each) => each !== user) };
  });
}
