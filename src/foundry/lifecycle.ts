import { begin } from "../referee/decide-request.ts";
import { Reader } from "../referee/reader.ts";
import type { Stored } from "../referee/stored.ts";
import { isRefusal, refuse, type GameTypes, type Outline, type Refusal } from "../rules/game.ts";
import type { GameAdapter } from "./adapter.ts";
import { looseHooks } from "./compat.ts";
import { flagOf } from "./flags.ts";
import { allGames, faultOn, gameOn, gamesOf, plays, readable, unreadable } from "./registry.ts";
import type { RunningGame } from "./running-game.ts";
import { createEntry, entryOf } from "./store/journal-store.ts";
import { tab } from "./tab.ts";
import { loadVaults } from "./vaults.ts";
import { begunHere } from "./watch-games.ts";

/** How long putting a game away waits for the reconciler. */
const TIDY_WITHIN = 30_000;

/** The encounters, or for Synergy the name, on which this tab is starting a game. */
const starting = new Set<Combat.Implementation | string>();

/** Resolves once a closed game has given back what it borrowed. */
function tidied({ id }: RunningGame): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      const entry = entryOf(id);
      if (!entry || flagOf(entry, "table.away")) finish();
    };
    const hook = looseHooks.on("updateJournalEntry", check);
    const stopWaiting = tab.after(TIDY_WITHIN, finish);
    function finish(): void {
      looseHooks.off("updateJournalEntry", hook);
      stopWaiting();
      resolve();
    }
    check();
  });
}

/** Ends a game for good. Its record stays, and so does its encounter. */
export async function putAway(running: RunningGame): Promise<boolean> {
  const closed = !running.open || (await running.send({ do: "close" }));
  if (closed) await tidied(running);
  return closed;
}

/** A token belongs to one game. Finished games that had any of this encounter's are put away; one in play refuses. */
async function freeTokens(combat: Combat.Implementation): Promise<Refusal | null> {
  const uuids = new Set(combat.combatants.map(({ token }) => token?.uuid));
  const sharing = allGames().flatMap((running) => {
    const shared = running.combat?.combatants.find(
      ({ id, token }) => !!token && uuids.has(token.uuid) && running.pieces.has(id ?? ""),
    );
    return shared ? { running, name: shared.name ?? "" } : [];
  });
  const busy = sharing.find(({ running }) => running.inPlay);
  if (busy) return refuse("DOMINOES.referee.tokenInUse", { name: busy.name });
  for (const { running } of sharing) await putAway(running);
  return null;
}

/** An encounter has one game at a time, and of a game without encounters the world has one. */
function inTheWay({ game }: GameAdapter, combat: Combat.Implementation | null): Refusal | undefined {
  const taken = combat ? gameOn(combat)?.open : gamesOf(game).length;
  if (taken || starting.has(combat ?? game.name)) return refuse("DOMINOES.referee.running");
  if (combat) return faultOn(combat);
  const faulty = [...unreadable].filter(([holder]) => flagOf(holder, "table.game") === game.name);
  return faulty.find(([holder]) => !flagOf(holder, "table.away"))?.[1];
}

/** A game without secrets loads no cipher. */
async function sealed<T extends GameTypes>(game: Outline<T>, begun: Stored): Promise<Stored> {
  const { head } = new Reader(game).read(begun);
  if (!Object.keys(game.secrecy?.parts(head.state) ?? {}).length) return begun;
  const [{ sealNewGame }, { cipher }] = await Promise.all([import("../referee/secrets/seal-entry.ts"), loadVaults()]);
  return sealNewGame(game, begun, tab, cipher);
}

/** Starts a game, on an encounter or on none. Only a GM can. */
export async function startGame<T extends GameTypes>(
  adapter: GameAdapter<T>,
  combat: Combat.Implementation | null,
  setup: unknown,
  art?: Stored["art"],
): Promise<RunningGame<T> | Refusal> {
  const { game } = adapter;
  const obstacle = inTheWay(adapter, combat);
  if (obstacle) return obstacle;
  const begun = begin(game, setup, { ...tab, by: tab.person(tab.user), world: adapter.world(combat) }, art);
  if (isRefusal(begun)) return begun;
  starting.add(combat ?? game.name);
  try {
    const inUse = combat && (await freeTokens(combat));
    if (inUse) return inUse;
    const stored = await sealed(game, begun);
    begunHere.add(begun.claim);
    await createEntry({ stored: { ...stored, ...(combat?.id && { combat: combat.id }) }, batches: {} });
  } finally {
    starting.delete(combat ?? game.name);
  }
  const running = readable.get(begun.id);
  return plays(running, game) ? running : refuse("DOMINOES.referee.closed");
}
