import { readBook } from "../../scripts/book.ts";
import type { Level } from "../../src/rules/conduct.ts";
import { seeded } from "../../src/rules/random.ts";
import { playGame } from "../../src/rules/skirmish/table/play.ts";
import { tableOf } from "../../src/rules/skirmish/table/table.ts";

export interface Tally {
  scenario: string;
  side: string;
  won: number;
  games: number;
}

/** Plays each skirmish of the book from each side in turn, at `level` against `others`. A draw is no win. */
export async function* missionWins(level: Level, others: Level, games: number): AsyncGenerator<Tally> {
  for (const { name, scenario } of readBook()) {
    if (scenario.game !== "skirmish") continue;
    const { setup, layout } = tableOf(scenario);
    for (const { id } of setup.sides) {
      const sides = setup.sides.map((side) => ({ ...side, level: side.id === id ? level : others }));
      let won = 0;
      for (let seed = 0; seed < games; seed++) {
        const { ending } = await playGame({ setup: { ...setup, sides }, layout }, seeded(seed));
        if (ending?.winners.includes(id)) won++;
      }
      yield { scenario: name, side: id, won, games };
    }
  }
}
