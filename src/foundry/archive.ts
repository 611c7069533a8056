import { derivedId } from "../referee/ids.ts";
import type { Stored } from "../referee/stored.ts";
import { folderFor } from "./folders.ts";
import { t } from "./text.ts";

export function archiveId(table: string): string {
  return derivedId(table, "archive");
}

/** The journal entry that keeps a game's older log and, once its encounter is gone, the game itself. */
export function findArchive(table: string): JournalEntry.Stored | undefined {
  return game.journal.get(archiveId(table));
}

export async function archiveFor({ id, game: name }: Pick<Stored, "id" | "game">): Promise<JournalEntry.Stored> {
  if (!findArchive(id)) {
    const title = { game: t(`DOMINOES.games.${name}.name`), date: new Date().toLocaleString(game.i18n.lang) };
    const data = {
      _id: archiveId(id),
      name: t("DOMINOES.records.archive", title),
      folder: await folderFor("JournalEntry"),
      pages: [
        { name: t("DOMINOES.title"), type: "text" as const, text: { content: t("DOMINOES.records.archiveNote") } },
      ],
    };
    await JournalEntry.implementation.create(data, { keepId: true });
  }
  const archive = findArchive(id);
  if (!archive) throw new Error(t("DOMINOES.records.noArchive"));
  return archive;
}
