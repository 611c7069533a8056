import type { RunningGame } from "../../../foundry/running-game.ts";
import type { Entry } from "../../../referee/stored.ts";
import type { GameTypes } from "../../../rules/game.ts";
import { showOf } from "./show.ts";

/** What one game's entries mean for its shows. */
export interface Cues<T extends GameTypes> {
  /** Begins the entry's show, if it has one. */
  begin(entry: Entry<T>, running: RunningGame<T>): void;
  /** Whether the entry brings new results, or changes those on show. */
  outdates(entry: Entry<T>): boolean;
}

/** Other people may play on meanwhile, but a show is over once its results no longer stand or its user has moved on. */
function endsShow<T extends GameTypes>(entry: Entry<T>, cues: Cues<T>): boolean {
  if (entry.undoes !== undefined) return true;
  if (entry.undo === "upkeep") return false;
  return entry.by === game.user.id || cues.outdates(entry);
}

/** Begins and ends a game's shows. It must hear of a change before anything that draws. */
export function cueShows<T extends GameTypes>(running: RunningGame<T>, fresh: Entry[], cues: Cues<T>): void {
  const entries = running.entries.filter((entry) => fresh.includes(entry));
  const latest = entries.findLast(({ undo, undoes }) => undo !== "upkeep" || undoes !== undefined);
  const earlier = showOf(running);
  if (latest && running.open) cues.begin(latest, running);
  if (!running.open || entries.some((entry) => endsShow(entry, cues))) earlier?.end();
}
