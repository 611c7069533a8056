import { isRefusal, type Refusal } from "../rules/game.ts";
import { folderFor } from "./folders.ts";
import type { RunningGame } from "./running-game.ts";
import { renderTemplate, t } from "./text.ts";

/** Every browser loads every journal entry as it joins, so a report's pictures get this many bytes between them. */
const JOURNAL_PICTURE_BYTES = 600_000;

const PAGE_STYLE = "modules/dominoes/styles/report.css";

export function saveJson(value: unknown, name: string): void {
  foundry.utils.saveDataToFile(JSON.stringify(value, null, 1), "application/json", `dominoes-${name}.json`);
}

/** Offers the game's record as a file. */
export function exportRecord(running: RunningGame): void {
  const record = running.record();
  if (isRefusal(record)) running.warn(record);
  else saveJson(record, `${running.rules.name}-${running.id}`);
}

/** The game as everyone may know it. */
async function reportOf(running: RunningGame, pictureBytes?: number): Promise<string | Refusal> {
  const record = running.record();
  if (isRefusal(record)) return record;
  const { picturesOf } = await import("../wording/pictures.ts");
  return running.report({ render: renderTemplate, pictures: picturesOf(record, { gm: false, bytes: pictureBytes }) });
}

/** Offers the report as a web page that needs nothing else. */
export async function downloadReport(running: RunningGame): Promise<void> {
  const report = await reportOf(running);
  if (isRefusal(report)) return running.warn(report);
  const [{ reportPage }, style] = await Promise.all([import("../wording/report.ts"), fetch(PAGE_STYLE)]);
  if (!style.ok) throw new Error(`${PAGE_STYLE}: ${style.status}`);
  const { name } = running.rules;
  const page = await reportPage({ game: name, report, style: await style.text() }, renderTemplate);
  foundry.utils.saveDataToFile(page, "text/html", `dominoes-${name}-${running.id}.html`);
}

/** Writes the game so far to a journal entry that everyone can read, and opens it. */
export async function writeReport(running: RunningGame): Promise<void> {
  const content = await reportOf(running, JOURNAL_PICTURE_BYTES);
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
