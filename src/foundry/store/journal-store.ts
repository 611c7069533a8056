import * as v from "valibot";
import type { WholeGame } from "../../referee/format-1.ts";
import { derivedId } from "../../referee/ids.ts";
import type { Store } from "../../referee/ports.ts";
import { dotted } from "../compat.ts";
import { flagOf, writeFlags } from "../flags.ts";
import { folderFor } from "../folders.ts";
import { notMade, t } from "../text.ts";
import { pack, unpack } from "../../referee/packing.ts";

/** Where one game lies, with the older part of its log. */
export interface GameStore extends Store {
  /** Throws on damage. */
  batches(): WholeGame["batches"];
  archive(key: string, json: string): Promise<void>;
}

/** A page is saved apart from its entry, so that a long log does not weigh on each command's write. */
export const LOG_PAGE = derivedId("log");

/** A copy of the entry has another id, and holds no game. */
export function entryId(id: string): string {
  return derivedId(id, "game");
}

export function entryOf(id: string): JournalEntry.Stored | undefined {
  return game.journal.get(entryId(id));
}

function logPage(plain: WholeGame["batches"]): JournalEntryPage.CreateData {
  const batches = Object.fromEntries(Object.entries(plain).map(([key, json]) => [key, pack(json)]));
  const text = { content: t("DOMINOES.records.archiveNote") };
  return dotted({ _id: LOG_PAGE, name: t("DOMINOES.title"), type: "text", text, flags: { dominoes: { batches } } });
}

function titleOf({ stored }: WholeGame): string {
  const date = new Date().toLocaleString(game.i18n.lang);
  return t("DOMINOES.records.archive", { game: t(`DOMINOES.games.${stored.game}.name`), date });
}

/** The self-check keeps its games under another flag, where no other tab and no window finds them. */
export type GameFlag = "table" | "trial";

/** What a GM may have made of a game's entry, when it takes the place of another. */
export interface Dressing {
  name?: string;
  folder?: string | null;
  ownership?: object;
  pages?: object[];
}

/** Makes a game's journal entry, whole, in one write. */
export async function createEntry(whole: WholeGame, dressing: Dressing = {}, flag: GameFlag = "table"): Promise<void> {
  const { id } = whole.stored;
  const data = {
    name: titleOf(whole),
    ...dressing,
    folder: dressing.folder === undefined ? await folderFor("JournalEntry") : dressing.folder,
    _id: entryId(id),
    pages: [logPage(whole.batches), ...(dressing.pages ?? [])],
    flags: { dominoes: { [flag]: whole.stored } },
  };
  if (!entryOf(id)) await JournalEntry.implementation.create(dotted(data), { keepId: true, keepEmbeddedIds: true });
  if (!entryOf(id)) throw notMade("JournalEntry");
}

export function journalStore(id: string, flag: GameFlag = "table"): GameStore {
  const path = (key: string): string => `${flag}.${key}`;
  const entry = (): JournalEntry.Stored => {
    const found = entryOf(id);
    if (!found) throw new Error(t("DOMINOES.records.noArchive"));
    return found;
  };
  return {
    read: () => entryOf(id) && flagOf(entry(), flag),
    async write(changes, removed = []) {
      const flags = Object.entries(changes).map(([key, value]) => [path(key), value]);
      // The game's own windows redraw from the update hook. The sidebar has nothing new to show.
      await writeFlags(entry(), Object.fromEntries(flags), removed.map(path), { render: false });
    },
    batches() {
      const page = entryOf(id)?.pages.get(LOG_PAGE);
      const packed = v.parse(v.record(v.string(), v.string()), (page && flagOf(page, "batches")) ?? {});
      return Object.fromEntries(Object.entries(packed).map(([key, each]) => [key, unpack(each)]));
    },
    async archive(key, json) {
      const page = entry().pages.get(LOG_PAGE);
      if (page) await writeFlags(page, { [`batches.${key}`]: pack(json) }, [], { render: false });
      else await entry().createEmbeddedDocuments("JournalEntryPage", [logPage({ [key]: json })], { keepId: true });
    },
  };
}
