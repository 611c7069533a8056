import { SAFE } from "../tests/skirmish/field.ts";
import { armies, begin, command, playChain, quiet, sit, withTable } from "./battle.ts";

const FIGURES = 20;
const TURNS = 50;

export function bytesGrowth(browser) {
  return withTable(browser, { world: armies(FIGURES, SAFE) }, async (table) => {
    const gm = await sit(table, "gm", { noCanvas: true });
    await begin(table, gm);
    const perAction = [];
    for (let turn = 1; turn <= TURNS; turn++) {
      // In a measured turn all that follows an action is done before the next, as it is between people.
      const rest = async () => (turn === 1 || turn === TURNS) && quiet(table, gm, 150);
      await rest();
      const before = table.writes.length;
      await playChain(gm, rest);
      for (let step = 0; step < 2; step++) await command(gm, "next").then(rest);
      perAction.push(table.writes.slice(before).reduce((sum, { bytes }) => sum + bytes, 0) / (FIGURES + 2));
    }
    const [subject, baseline] = [perAction.at(-1), perAction[0]];
    return { subject, baseline, value: subject / baseline, unit: "bytes" };
  });
}
