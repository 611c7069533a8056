import { dotted } from "../../../foundry/compat.ts";
import { flagOf, writeFlags } from "../../../foundry/flags.ts";
import { folderFor } from "../../../foundry/folders.ts";
import { LOG_PAGE } from "../../../foundry/store/journal-store.ts";
import { notMade, t } from "../../../foundry/text.ts";
import { expectSame } from "../../../foundry/trial/expect.ts";
import { listen, SCRATCH } from "../../../foundry/trial/scratch.ts";

type Entry = JournalEntry.Implementation;

const PICTURE = `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;

async function stageEntry(page: object, folder: string | null = null): Promise<Entry | undefined> {
  const name = t("DOMINOES.selfCheck.title");
  const pages = [{ _id: LOG_PAGE, name, type: "text", ...page }];
  await JournalEntry.implementation.create(dotted({ _id: SCRATCH, name, folder, pages }), {
    keepId: true,
    keepEmbeddedIds: true,
  });
  return game.journal.get(SCRATCH);
}

/** A game's entry and the page of its older log are found again by their ids alone. */
export async function journal(): Promise<void> {
  const entry = await stageEntry({ flags: { dominoes: { probe: { first: "1" } } } });
  const page = entry?.pages.get(LOG_PAGE);
  if (page) await writeFlags(page, { "probe.second": "2" }, [], { render: false });
  expectSame(
    { entry: !!entry, page: !!page, flags: page && flagOf(page, "probe") },
    { entry: true, page: true, flags: { first: "1", second: "2" } },
  );
}

/** A running game is kept by refusing three kinds of deletion. Other tabs learn by hooks that a game has come or gone. */
export async function journalGuard(): Promise<void> {
  const heard: string[] = [];
  for (const hook of ["createJournalEntry", "deleteJournalEntry"]) {
    listen(hook, ({ id }: Entry) => {
      if (id === SCRATCH) heard.push(hook);
    });
  }
  let guarded = true;
  const allow = (id: string | null): boolean => !guarded || id !== SCRATCH;
  listen("preDeleteJournalEntry", ({ id }: Entry) => allow(id));
  listen("preDeleteJournalEntryPage", ({ parent }: { parent: Entry }) => allow(parent.id));
  listen(
    "preDeleteFolder",
    ({ id }: Folder.Implementation, options: { deleteContents?: boolean }) => !options.deleteContents || allow(id),
  );
  const entry = await stageEntry({}, await folderFor("JournalEntry", SCRATCH, t("DOMINOES.selfCheck.title")));
  if (!entry) throw notMade("JournalEntry");

  await entry.pages.get(LOG_PAGE)?.delete();
  expectSame({ pageKept: entry.pages.has(LOG_PAGE) }, { pageKept: true });
  await entry.delete();
  expectSame({ entryKept: game.journal.has(SCRATCH) }, { entryKept: true });
  await entry.folder?.delete(dotted({ deleteSubfolders: true, deleteContents: true }));
  expectSame({ keptInFolder: game.journal.has(SCRATCH) }, { keptInFolder: true });
  guarded = false;
  await entry.delete();
  expectSame(heard, ["createJournalEntry", "deleteJournalEntry"]);
}

export async function reportPage(): Promise<void> {
  const content = `<details><summary>a</summary>b</details><figure><img src="${PICTURE}" alt="c"></figure>`;
  const entry = await stageEntry({ text: { content } });
  const kept = new DOMParser().parseFromString(entry?.pages.get(LOG_PAGE)?.text.content ?? "", "text/html");
  expectSame(
    {
      details: !!kept.querySelector("details > summary"),
      picture: kept.querySelector("img")?.getAttribute("src") === PICTURE,
    },
    { details: true, picture: true },
  );
}
