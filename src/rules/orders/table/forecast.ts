import { playMany, type Run } from "../../forecast/run.ts";
import type { Forces, Forecast, Played } from "../../forecast/tally.ts";
import { refuse, type Refusal } from "../../game.ts";
import { faultIn, type OrdersSetup } from "../setup.ts";
import type { OrdersState } from "../state.ts";
import { playBattle } from "./play.ts";
import type { BattleTable } from "./table.ts";

export function forcesOf({ sides, bases }: OrdersSetup): Forces {
  return { sides, figures: bases };
}

function playedOf({ units, winner, round }: OrdersState): Played {
  const lost = new Map<string, number>();
  for (const unit of units) {
    lost.set(unit.side, (lost.get(unit.side) ?? 0) + (unit.fallen?.length ?? 0));
  }
  return { winners: winner ? [winner] : [], turns: round, lost };
}

/** Fights a battle many times, with the module's general on every side. */
export async function forecastBattle(table: BattleTable, run: Run): Promise<Forecast | Refusal> {
  const { setup } = table;
  const fault = setup.options.fights ? faultIn(setup) : refuse("DOMINOES.forecast.noFights");
  if (fault) return fault;
  const { pause } = run;
  return playMany(forcesOf(setup), async (random) => playedOf(await playBattle(table, random, { pause })), run);
}
