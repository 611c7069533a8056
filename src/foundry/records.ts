import { standing } from "../referee/undo.ts";
import { isRefusal } from "../rules/game.ts";
import { folderFor } from "./folders.ts";
import type { Table } from "./running-game.ts";
import { t } from "./text.ts";

export function saveJson(value: unknown, name: string): void {
  foundry.utils.saveDataToFile(JSON.stringify(value, null, 1), "application/json", `dominoes-${name}.json`);
}

/** Offers the game's record as a file. */
export function exportRecord(table: Table): void {
  const record = table.record();
  if (isRefusal(record)) table.warn(record);
  else saveJson(record, `${table.mode.game.name}-${table.id}`);
}

/** Writes the game so far to a journal entry that everyone can read, and opens it. */
export async function writeReport(table: Table): Promise<void> {
  const entries = table.history();
  if (isRefusal(entries)) return table.warn(entries);
  const content = await table.mode.report(standing(entries), table);
  const title = {
    game: t(`DOMINOES.games.${table.mode.game.name}.name`),
    date: new Date().toLocaleDateString(game.i18n.lang),
  };
  const name = t("DOMINOES.records.reportTitle", title);
  const report = await JournalEntry.implementation.create({
    name,
    folder: await folderFor("JournalEntry"),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    pages: [{ name, type: "text", text: { content } }],
  });
  await report?.sheet?.render(true);
}
