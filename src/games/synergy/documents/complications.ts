import { LIMITS } from "../../../rules/limits.ts";
import { below } from "../../../rules/random.ts";
import type { Grade } from "../../../rules/synergy/chain.ts";
import { tab } from "../../../foundry/tab.ts";
import { plainText, t } from "../../../foundry/text.ts";

/** The rows of each grade's table in the language file. */
const ROWS = 6;

/** A complication from one of the world's roll tables, or else from the module's own for the grade. */
export async function drawComplication(grade: Grade, tableId?: string): Promise<string> {
  const rollTable = tableId && game.tables.get(tableId);
  if (!rollTable) return t(`DOMINOES.synergy.complications.${grade}.${below(ROWS, tab.random) + 1}`);
  const { results } = await rollTable.roll();
  const texts = results.flatMap(({ name, description }) => [name, plainText(description)]);
  return texts.filter(Boolean).join(" ").slice(0, LIMITS.text);
}
