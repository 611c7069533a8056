import { GAME_NAMES, type GameName } from "../rules/game.ts";
import { breather } from "./breather.ts";
import { flagOf } from "./flags.ts";
import { unread } from "./past-games.ts";
import { allGames, readable } from "./registry.ts";
import type { RunningGame } from "./running-game.ts";
import { entryId, entryOf } from "./store/journal-store.ts";
import { gameById } from "./watch-games.ts";

/** What can be said of a game without reading it. */
export interface ListedGame extends Pick<RunningGame, "id" | "inPlay" | "combat"> {
  game: GameName;
}

function listed({ id, inPlay, combat, rules }: RunningGame): ListedGame {
  return { id, inPlay, combat, game: rules.name };
}

function gamesInJournal(): ListedGame[] {
  return game.journal.contents.flatMap((entry) => {
    const id = String(flagOf(entry, "table.id"));
    if (entry.id !== entryId(id)) return [];
    const name = GAME_NAMES.find((each) => each === flagOf(entry, "table.game"));
    if (name && unread.has(entry)) return { id, inPlay: false, combat: null, game: name };
    const running = readable.get(id);
    return running ? listed(running) : [];
  });
}

/** Every game that is not known to be unreadable, past ones too. One of format 1 may have no entry yet. */
export function listGames(): ListedGame[] {
  const unmoved = allGames().filter(({ id }) => !entryOf(id));
  return [...unmoved.map(listed), ...gamesInJournal()];
}

/** A past game that has just been read may be waiting for its keys. */
export async function gameWithKeys(id: string): Promise<RunningGame | undefined> {
  const running = gameById(id);
  if (running && !running.open) await running.awaitKeys();
  return running;
}

/** Reads the past games a few at a time, so that any damage is told of. */
export async function checkPastGames(isWanted: () => boolean): Promise<void> {
  const breathe = breather();
  for (const entry of unread) {
    await breathe();
    if (!isWanted()) return;
    gameById(String(flagOf(entry, "table.id")));
  }
}
