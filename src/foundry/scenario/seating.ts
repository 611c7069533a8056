import type { Level } from "../../rules/conduct.ts";
import type { Scenario } from "../../rules/scenario/schema.ts";

/** Who plays one side. An `auto` side is played by the module. */
export interface Seated {
  users: string[];
  auto?: boolean;
  level?: Level;
}

/** In the order of a scenario's sides. */
export type Seating = Seated[];

/** The ids of so many players, in the order of their names. Those who are connected are taken first. */
export function firstPlayers(count: number): string[] {
  return game.users
    .filter((user) => !user.isGM)
    .sort((one, other) => Number(other.active) - Number(one.active))
    .slice(0, count)
    .sort((one, other) => one.name.localeCompare(other.name))
    .map(({ id }) => id);
}

/** One of the world's first players on each side. The GM plays those that are left. */
export function playersSeating({ sides }: Scenario): Seating {
  const players = firstPlayers(sides.length);
  return sides.map((_side, seat) => ({ users: players.slice(seat, seat + 1) }));
}

/** Without fights a battle is settled by the players' own rules, which the module does not know. */
export function hasOpponent(scenario: Scenario): boolean {
  return scenario.game === "skirmish" || !!scenario.options.fights;
}

/** This user on one side, and the module on the rest. With no `level` they play at the scenario's. */
export function soloSeating({ sides }: Scenario, own: number, level?: Level): Seating {
  return sides.map((_side, seat) => (seat === own ? { users: [game.user.id] } : { users: [], auto: true, level }));
}

/** The connected players are dealt out to the sides. Of the sides that are left the GM takes one, and the module the rest. */
export function likelySeating(scenario: Scenario): Seating {
  const { sides } = scenario;
  const players = firstPlayers(game.users.filter(({ active, isGM }) => active && !isGM).length);
  return sides.map((_side, seat) => {
    const users = players.filter((_id, index) => index % sides.length === seat);
    if (users.length || !hasOpponent(scenario)) return { users };
    return seat === players.length ? { users: [game.user.id] } : { users, auto: true };
  });
}
