import { FORMAT, type Stored } from "../referee/stored.ts";
import { versionOf } from "../rules/game.ts";
import type { GameParts } from "./adapter.ts";
import { moduleSocket } from "./compat.ts";
import { flagOf } from "./flags.ts";
import { keyring } from "./keys.ts";
import { entryOf } from "./store/journal-store.ts";
import type { Holder } from "./store/old-homes.ts";
import { CHANNEL, tab } from "./tab.ts";

/** A GM's tab asks once, for all past games, whether any browser has a key that one of them lacks. */
const ROLL_CALL = "late-keys";

/** The entries of games that were put away, and that nothing in this tab has needed yet. */
export const unread = new Set<Holder>();

/** Only the outside is looked at. A game that is newer than the module, or plainly damaged, is read and told of at once. */
export function isPast(holder: Holder, kinds: readonly GameParts[]): boolean {
  const stored: Partial<Record<keyof Stored, unknown>> = flagOf(holder, "table") ?? {};
  if (stored.away !== true || typeof stored.id !== "string") return false;
  const kind = kinds.find(({ outline }) => outline.name === stored.game);
  const isKnownFormat = stored.format === 2 || stored.format === FORMAT;
  return isKnownFormat && !!kind && Number(stored.version) <= versionOf(kind.outline);
}

/** The ids of the games that were put away without a key that this browser has. */
export function gamesWithLateKeys(): Set<string> {
  const games = new Set<string>();
  for (const { id, scope } of keyring.all()) {
    const entry = entryOf(scope);
    if (entry && flagOf(entry, "table.away") && !flagOf(entry, `table.published.${id}`)) games.add(scope);
  }
  return games;
}

/** An offer has the GM's tab read that game, ask for the key and publish it. */
export function callForLateKeys(): void {
  moduleSocket().on(CHANNEL, (payload, sender) => {
    if (payload !== ROLL_CALL || !tab.person(sender).gm) return;
    for (const table of gamesWithLateKeys()) tab.emit({ type: "offer", table });
  });
  if (game.user.isGM && unread.size) moduleSocket().emit(CHANNEL, ROLL_CALL);
}
