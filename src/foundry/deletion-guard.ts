import { refuse } from "../rules/game.ts";
import { looseHooks } from "./compat.ts";
import { allGames } from "./registry.ts";
import { entryOf, LOG_PAGE } from "./store/journal-store.ts";
import { warn } from "./text.ts";

/** A finished game counts too until it is put away, since it still has its stacks. */
function entriesInPlay(): JournalEntry.Implementation[] {
  const open = allGames().filter((running) => running.open);
  return open.flatMap(({ id }) => entryOf(id) ?? []);
}

function isWithin(inner: Folder.Implementation | null, outer: Folder.Implementation): boolean {
  return !!inner && (inner === outer || isWithin(inner.folder, outer));
}

function allowUnless(inPlay: boolean, key: string): boolean {
  if (inPlay) warn(refuse(key));
  return !inPlay;
}

/** What holds a running game is not deleted in passing. Ending its encounter is deliberate, and keeps the record. */
export function guardDeletions(): void {
  Hooks.on("preDeleteJournalEntry", (entry) => allowUnless(entriesInPlay().includes(entry), "DOMINOES.kept.journal"));
  Hooks.on("preDeleteJournalEntryPage", ({ id, parent }) => {
    const isLog = id === LOG_PAGE && !!parent && entriesInPlay().includes(parent);
    return allowUnless(isLog, "DOMINOES.kept.journal");
  });
  looseHooks.on(
    "preDeleteFolder",
    (folder: Folder.Implementation, { deleteContents }: { deleteContents?: boolean }) => {
      const holds = entriesInPlay().some((entry) => isWithin(entry.folder, folder));
      return allowUnless(holds && !!deleteContents, "DOMINOES.kept.journal");
    },
  );
  Hooks.on("preDeleteScene", (scene) => {
    const played = allGames().some(({ inPlay, combat }) => inPlay && combat?.scene === scene);
    return allowUnless(played, "DOMINOES.kept.scene");
  });
}
