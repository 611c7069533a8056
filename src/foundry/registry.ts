import type { Entry } from "../referee/stored.ts";
import type { Outline, GameTypes, Refusal } from "../rules/game.ts";
import { flagOf } from "./flags.ts";
import type { RunningGame } from "./running-game.ts";
import type { Holder } from "./store/old-homes.ts";
import { report } from "./text.ts";

type Listener = (running: RunningGame | null, fresh: Entry[]) => void;

/** The readable games by id, and the documents whose game is not. `watch-games.ts` keeps both current. */
export const readable = new Map<string, RunningGame>();
export const unreadable = new Map<Holder, Refusal>();

const listeners = new Set<Listener>();

/** Closed ones too, but no past game that has yet to be read. `listGames` has those. */
export function allGames(): RunningGame[] {
  return [...readable.values()];
}

export function plays<T extends GameTypes>(
  running: RunningGame | null | undefined,
  game: Outline<T>,
): running is RunningGame<T> {
  return running?.rules.name === game.name;
}

/** The open games of one kind. */
export function gamesOf<T extends GameTypes>(game: Outline<T>): RunningGame<T>[] {
  return allGames()
    .filter((running) => plays(running, game))
    .filter((running) => running.open);
}

export function gameOn(combat: Combat.Implementation | null | undefined): RunningGame | undefined {
  return combat ? allGames().findLast((running) => running.combat === combat) : undefined;
}

/** Why the game on an encounter cannot be read, if so. Nothing writes to it. */
export function faultOn(combat: Combat.Implementation): Refusal | undefined {
  const isOn = (holder: Holder): boolean =>
    holder === combat || (flagOf(holder, "table.combat") === combat.id && !flagOf(holder, "table.away"));
  return [...unreadable].find(([holder]) => isOn(holder))?.[1];
}

/**
 * Calls `listener` when a game starts, changes, closes or goes, with the entries that are new to this tab; and with
 * no game when everything should be redrawn. Returns a function that stops it.
 */
export function onGames(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function redrawGames(running: RunningGame | null = null, fresh: Entry[] = []): void {
  for (const listener of [...listeners]) {
    try {
      listener(running, fresh);
    } catch (error) {
      report(error);
    }
  }
}
