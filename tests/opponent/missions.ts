import { readBook } from "../../scripts/book.ts";
import { seeded } from "../../src/rules/random.ts";
import { playGame } from "../../src/rules/skirmish/table/play.ts";
import { tableOf } from "../../src/rules/skirmish/table/table.ts";
import type { Series } from "./series.ts";

/** Each skirmish of the book from each side in turn, as a veteran against recruits. */
export function* missions(games: number): Generator<Series> {
  for (const { name, scenario } of readBook()) {
    if (scenario.game !== "skirmish") continue;
    const { setup, layout } = tableOf(scenario);
    for (const { id } of setup.sides) {
      const sides = setup.sides.map((side) => ({ ...side, level: side.id === id ? "veteran" : "recruit" }) as const);
      const isWon = async (seed: number): Promise<boolean> => {
        const { ending } = await playGame({ setup: { ...setup, sides }, layout }, seeded(seed));
        return !!ending?.winners.includes(id);
      };
      yield { label: `${name}, as ${id}`, games, isWon };
    }
  }
}
