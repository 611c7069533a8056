import { deletion, dotted } from "./compat.ts";

interface OurFlags {
  dominoes?: Record<string, unknown>;
}

declare global {
  interface FlagConfig {
    Actor: OurFlags;
    Card: OurFlags;
    Cards: OurFlags;
    ChatMessage: OurFlags;
    Combat: OurFlags;
    Combatant: OurFlags;
    JournalEntry: OurFlags;
    JournalEntryPage: OurFlags;
    Region: OurFlags;
    Scene: OurFlags;
    Token: OurFlags;
    User: OurFlags;
  }
}

type AnyDocument = foundry.abstract.Document.Any;

/** One of our flags, for a schema to check: any GM's macro, and on some documents any player, can write there. */
export function flagOf(document: AnyDocument, key: string): unknown {
  return foundry.utils.getProperty(document, `flags.dominoes.${key}`);
}

/** Sets and deletes our flags, by dotted path, in one update. */
export async function writeFlags(
  document: AnyDocument,
  changes: Record<string, unknown>,
  removed: string[] = [],
  options: { render?: boolean } = {},
): Promise<void> {
  const update = Object.fromEntries([
    ...Object.entries(changes).map(([path, value]) => [`flags.dominoes.${path}`, value]),
    ...removed.flatMap((path) => Object.entries(deletion(`flags.dominoes.${path}`))),
  ]);
  await document.update(dotted(update), dotted(options));
}
