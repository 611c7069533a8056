import type { Browser } from "@playwright/test";
import { SAFE } from "../tests/skirmish/field.ts";
import { aim, armies, begin, chainOf, next, quiet, sit, withTable } from "./battle.ts";
import { ratio, type Result } from "./measures.ts";

const FIGURES = 20;
const TURNS = 50;

export function bytesGrowth(browser: Browser): Promise<Result> {
  return withTable(browser, { world: armies(FIGURES, () => SAFE) }, async (table) => {
    const gm = await sit(table, "gm", { noCanvas: true });
    await begin(table, gm);

    async function playTurn(rest?: () => Promise<void>): Promise<void> {
      const aims = (await chainOf(gm)).map((each) => () => aim(gm, each));
      const advance = () => next(gm, "skirmish");
      for (const action of [...aims, advance, advance]) {
        await action();
        await rest?.();
      }
    }

    /** All that follows an action is done before the next, as it is between people. */
    async function measuredTurn(): Promise<number> {
      const rest = () => quiet(table, gm, 150);
      await rest();
      const before = table.writes.length;
      await playTurn(rest);
      return table.writes.slice(before).reduce((sum, { bytes }) => sum + bytes, 0) / (FIGURES + 2);
    }

    const first = await measuredTurn();
    for (let turn = 2; turn < TURNS; turn++) await playTurn();
    return ratio(await measuredTurn(), first, "bytes");
  });
}
