import { playMany, type Run } from "../../forecast/run.ts";
import type { Forecast } from "../../forecast/tally.ts";
import { isRefusal, type Refusal } from "../../game.ts";
import { forecastStart, playedOf } from "../forecast.ts";
import { playGame } from "./play.ts";
import type { Table } from "./table.ts";

/** Plays a table many times, with the opponent on every side. */
export async function forecastOnMap(table: Table, run: Run): Promise<Forecast | Refusal> {
  const start = forecastStart(table.setup);
  if (isRefusal(start)) return start;
  return playMany(table.setup, async (random) => playedOf(await playGame(table, random, { pause: run.pause })), run);
}
