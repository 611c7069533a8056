import { refuse } from "../rules/game.ts";
import { findArchive } from "./archive.ts";
import { looseHooks } from "./compat.ts";
import { allGames } from "./registry.ts";
import { warn } from "./text.ts";

/** The journal entries that hold a running game, or the older part of its log. */
function entriesInPlay(): JournalEntry.Implementation[] {
  const inPlay = allGames().filter((running) => running.inPlay);
  return inPlay.flatMap(({ host, id }) => [host.documentName === "Combat" ? [] : host, findArchive(id) ?? []].flat());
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
