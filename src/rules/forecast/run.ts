import { scramble, seeded, type Random } from "../random.ts";
import { tally, type Forces, type Forecast, type Played } from "./tally.ts";

export const MAP_GAMES = 200;

export interface Run {
  games: number;
  seed: number;
  /** The games of an earlier run that was stopped, from which this one goes on. */
  from?: Played[];
  /** Awaited between commands and while a side thinks. It may throw, to stop the run. */
  pause?: () => Promise<void> | void;
  /** Told of all the games so far, after each. */
  onGame?: (played: Played[]) => void;
}

/** Plays a table many times. Each game has a seed of its own. */
export async function playMany(forces: Forces, play: (random: Random) => Promise<Played>, run: Run): Promise<Forecast> {
  const { games, seed, from = [], onGame } = run;
  const played = [...from];
  while (played.length < games) {
    played.push(await play(seeded(scramble(seed) + played.length)));
    onGame?.(played);
  }
  return tally("map", forces, played);
}
