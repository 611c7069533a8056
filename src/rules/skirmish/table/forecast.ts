import { isRefusal, type Refusal } from "../../game.ts";
import { scramble, seeded } from "../../random.ts";
import { forecastStart } from "../forecast.ts";
import { playedOf, tally, type Forecast, type Played } from "../tally.ts";
import { playGame, type PlayOptions } from "./play.ts";
import type { Table } from "./table.ts";

export const MAP_GAMES = 200;

interface Run extends Pick<PlayOptions, "pause"> {
  games: number;
  seed: number;
  /** The games of an earlier run that was stopped, from which this one goes on. */
  from?: Played[];
  /** Told of all the games so far, after each. */
  onGame?: (played: Played[]) => void;
}

/** Plays a table many times, with the opponent on every side. Each game has a seed of its own. */
export async function forecastOnMap(table: Table, run: Run): Promise<Forecast | Refusal> {
  const { games, seed, from = [], pause, onGame } = run;
  const start = forecastStart(table.setup);
  if (isRefusal(start)) return start;
  const played = [...from];
  while (played.length < games) {
    const random = seeded(scramble(seed) + played.length);
    played.push(playedOf(await playGame(table, random, { pause })));
    onGame?.(played);
  }
  return tally("map", table.setup, played);
}
