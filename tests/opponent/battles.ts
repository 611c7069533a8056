import { readBook } from "../../scripts/book.ts";
import { playBattle } from "../../src/rules/orders/table/play.ts";
import { battleTableOf } from "../../src/rules/orders/table/table.ts";
import { seeded } from "../../src/rules/random.ts";
import type { Series } from "./series.ts";

/** Each battle of the book from each side in turn, as a veteran against a recruit. */
export function* battles(games: number): Generator<Series> {
  for (const { name, scenario } of readBook()) {
    if (scenario.game !== "orders") continue;
    const table = battleTableOf(scenario);
    const { setup } = table;
    if (!setup.options.fights) continue;
    for (const { id } of setup.sides) {
      const sides = setup.sides.map((side) => ({ ...side, level: side.id === id ? "veteran" : "recruit" }) as const);
      const isWon = async (seed: number): Promise<boolean> => {
        const { winner } = await playBattle({ ...table, setup: { ...setup, sides } }, seeded(seed));
        return winner === id;
      };
      yield { label: `${name}, as ${id}`, games, isWon };
    }
  }
}
