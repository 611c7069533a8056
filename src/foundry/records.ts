import { isRefusal } from "../rules/game.ts";
import { folderFor } from "./folders.ts";
import type { RunningGame } from "./running-game.ts";
import { t } from "./text.ts";

export function saveJson(value: unknown, name: string): void {
  foundry.utils.saveDataToFile(JSON.stringify(value, null, 1), "application/json", `dominoes-${name}.json`);
}

/** Offers the game's record as a file. */
export function exportRecord(running: RunningGame): void {
  const record = running.record();
  if (isRefusal(record)) running.warn(record);
  else saveJson(record, `${running.rules.name}-${running.id}`);
}

/** Writes the game so far to a journal entry that everyone can read, and opens it. */
export async function writeReport(running: RunningGame): Promise<void> {
  const content = await running.report();
  if (isRefusal(content)) return running.warn(content);
  const title = {
    game: t(`DOMINOES.games.${running.rules.name}.name`),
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
