import * as v from "valibot";
import { openedBooks } from "../../referee/books.ts";
import { format1Schema, fromFormat1, type Format1, type WholeGame } from "../../referee/format-1.ts";
import { derivedId } from "../../referee/ids.ts";
import type { Outline } from "../../rules/game.ts";
import { flagOf, writeFlags } from "../flags.ts";
import { t } from "../text.ts";
import { createEntry, entryOf, journalStore, type Dressing, type GameStore } from "./journal-store.ts";
import { forReader } from "../../wording/stock.ts";

/*
 * In format 1 a wargame lay on its Combat and Synergy on one journal entry for all evenings. A second entry, the
 * archive, held the older log, and the whole game once it was put away.
 */

export type Holder = Combat.Implementation | JournalEntry.Implementation;

export function isFormat1(holder: Holder): boolean {
  return flagOf(holder, "table.format") === 1;
}

function archiveOf(id: string): JournalEntry.Stored | undefined {
  return game.journal.get(derivedId(id, "archive"));
}

/** A journal entry that was duplicated carries the flag along, and is the GM's own. */
export function isOldHome(holder: Holder): boolean {
  const ours = [derivedId(String(flagOf(holder, "table.id")), "archive"), derivedId("table", "synergy")];
  return isFormat1(holder) && (holder.documentName === "Combat" || ours.includes(holder.id ?? ""));
}

function homesOf(id: string): Holder[] {
  return [...game.combats, ...game.journal].filter((each) => isOldHome(each) && flagOf(each, "table.id") === id);
}

function seqOf(old: Format1): number {
  return openedBooks(old)[0]?.bookmark.seq ?? 0;
}

/** Of an encounter and its copies: the one that was put away, the one that it names, or the one that was played longest. */
function trueHome(id: string): { holder: Holder; old: Format1 } {
  const homes = homesOf(id).map((holder) => ({ holder, old: v.parse(format1Schema, flagOf(holder, "table")) }));
  homes.sort((one, other) => seqOf(other.old) - seqOf(one.old));
  const retired = homes.find(({ holder }) => holder === archiveOf(id));
  const home = retired ?? homes.find(({ holder, old }) => holder.id === old.host) ?? homes[0];
  if (!home) throw new RangeError(id);
  return home;
}

/** A game that was put away names an encounter that does not exist, so that it is closed if it is not yet. */
function combatOf(holder: Holder, id: string): string | undefined {
  const evening = holder.documentName !== "Combat" && holder !== archiveOf(id);
  return evening ? undefined : (holder.id ?? undefined);
}

/** The GM may have renamed, moved or shared the archive, or written in it. */
function dressingOf(id: string): Dressing {
  const source = archiveOf(id)?.toObject();
  if (!source) return {};
  const pages = source.pages.filter(({ text }) => forReader(text.content ?? "") !== t("DOMINOES.records.archiveNote"));
  return { name: source.name, folder: source.folder, ownership: source.ownership, pages };
}

/** Only once the new entry holds everything. After a crash in between, this is all that is left to do. */
export async function leaveOldHomes(id: string): Promise<void> {
  if (!entryOf(id)) return;
  const archive = archiveOf(id);
  const homes = homesOf(id);
  // The game's own home goes last, since it is by that one that a later tab finds what is left.
  if (archive && !homes.includes(archive)) await archive.delete();
  for (const home of homes) {
    if (home.documentName === "Combat") await writeFlags(home, {}, ["table"], { render: false });
    else await home.delete();
  }
}

/** A game of format 1, which every tab can read at once. It moves to an entry of its own before the first write. */
export class OldStore implements GameStore {
  readonly #whole: WholeGame;
  readonly #next: GameStore;
  #moving?: Promise<void>;

  /** Throws on damage. */
  constructor(
    private readonly id: string,
    rules: Outline,
  ) {
    const { holder, old } = trueHome(id);
    const archive = archiveOf(id);
    this.#whole = fromFormat1(rules, old, archive && flagOf(archive, "batches"), combatOf(holder, id));
    this.#next = journalStore(id);
  }

  read(): unknown {
    return entryOf(this.id) ? this.#next.read() : this.#whole.stored;
  }

  batches(): WholeGame["batches"] {
    return entryOf(this.id) ? this.#next.batches() : this.#whole.batches;
  }

  async write(changes: Record<string, unknown>, removed?: string[]): Promise<void> {
    if (!entryOf(this.id)) await this.move();
    await this.#next.write(changes, removed);
  }

  archive(key: string, json: string): Promise<void> {
    return this.#next.archive(key, json);
  }

  async move(): Promise<void> {
    if (!entryOf(this.id)) this.#moving ??= this.#create();
    await this.#moving;
  }

  #create(): Promise<void> {
    return createEntry(this.#whole, dressingOf(this.id))
      .then(() => leaveOldHomes(this.id))
      .catch((error: unknown) => {
        // Another GM's tab got there first.
        if (!entryOf(this.id)) throw error;
      })
      .finally(() => {
        this.#moving = undefined;
      });
  }
}
