import type { Message } from "../referee/messages.ts";
import { damaged, readStored } from "../referee/reader.ts";
import { stackWrites } from "../referee/reconcile/stacks.ts";
import type { Entry } from "../referee/stored.ts";
import { isRefusal, type Refusal } from "../rules/game.ts";
import type { GameParts } from "./adapter.ts";
import { looseHooks } from "./compat.ts";
import { flagOf } from "./flags.ts";
import { returnLoans } from "./encounter/loans.ts";
import { makeWayFor, watchOutlook } from "./front-game.ts";
import { onKeysAdded } from "./keys.ts";
import { LocalGame } from "./local-game.ts";
import { isOwnWrite } from "./own-write.ts";
import { callForLateKeys, gamesWithLateKeys, isPast, unread } from "./past-games.ts";
import { readable, redrawGames, unreadable } from "./registry.ts";
import type { RunningGame } from "./running-game.ts";
import { stackPort } from "./stacks.ts";
import { steering } from "./steering.ts";
import { entryId, entryOf, journalStore, type GameStore } from "./store/journal-store.ts";
import { isFormat1, isOldHome, leaveOldHomes, OldStore, type Holder } from "./store/old-homes.ts";
import { listen, tab } from "./tab.ts";
import { notify, report, t } from "./text.ts";

/** Changes to these documents, and to combatants, may leave something to survey or to put right. */
const FOLLOWED = ["Token", "Wall", "Region", "Cards", "Card", "Actor", "ActiveEffect"];
/** In milliseconds. */
const AFTER_STEPS = 500;

let kinds: readonly GameParts[] = [];
let stopWaitingForPause: (() => void) | undefined;
/** Also those that have become unreadable, and may be repaired. */
const games = new Map<string, LocalGame>();

/** The claims under which this very tab has begun a game whose entry it has yet to see. */
export const begunHere = new Set<string>();

function noteFault(holder: Holder, fault: Refusal): void {
  if (game.user.isGM && !unreadable.has(holder)) {
    notify(t("DOMINOES.savedGames.told", { why: t(fault.refused, fault.data) }), "error", true);
  }
  unreadable.set(holder, fault);
  redrawGames();
}

function forgetFault(holder: Holder): void {
  const had = unreadable.delete(holder);
  if (had) redrawGames();
}

function openGame(id: string, holder: Holder): LocalGame | Refusal {
  const parts = kinds.find(({ outline }) => outline.name === flagOf(holder, "table.game"));
  let store: GameStore = journalStore(id);
  try {
    if (parts && isFormat1(holder)) store = new OldStore(id, parts.outline);
  } catch (error) {
    return damaged(error);
  }
  const stored = readStored(store.read() ?? flagOf(holder, "table"));
  if (isRefusal(stored)) return stored;
  if (!parts) return damaged(stored.game);
  return new LocalGame(parts, store, stored, begunHere.delete(stored.claim) ? stored.claim : undefined);
}

function tell(running: LocalGame, fresh: Entry[]): void {
  redrawGames(running, fresh);
  for (const entry of fresh) {
    try {
      running.parts.screen.onEntry?.(entry, running);
    } catch (error) {
      report(error);
    }
  }
}

/** The id of the game that a document holds, unless it holds none or a mere copy. */
function gameIn(holder: Holder): string | undefined {
  if (flagOf(holder, "table") === undefined) return undefined;
  const id = String(flagOf(holder, "table.id"));
  if (isOldHome(holder)) return entryOf(id) ? undefined : id;
  const lostItsId = flagOf(holder, "table.id") === undefined;
  return holder.id === entryId(id) || lostItsId ? id : undefined;
}

/** `created` is true for a game that has just begun, whose first entry is news. */
function read(holder: Holder, created = false, onChange = tell): void {
  unread.delete(holder);
  const id = gameIn(holder);
  if (id === undefined) return forgetFault(holder);
  const known = games.get(id);
  const running = known ?? openGame(id, holder);
  if (isRefusal(running)) return noteFault(holder, running);
  games.set(id, running);
  const before = running.replica.reading?.head;
  const fresh = running.replica.refresh();
  const { fault, reading } = running.replica;
  if (!reading) {
    readable.delete(id);
    return noteFault(holder, fault ?? damaged(id));
  }
  readable.set(id, running);
  unreadable.delete(holder);
  if (created && !known) makeWayFor(running);
  if (reading.head !== before) onChange(running, created && !known ? reading.entries : fresh);
}

/** Any game that can be read. A past one is read now, which is no news to any screen. */
export function gameById(id: string): RunningGame | undefined {
  const entry = entryOf(id);
  if (entry && unread.has(entry)) read(entry, false, () => undefined);
  return readable.get(id);
}

function readForLateKeys(): void {
  if (unread.size) gamesWithLateKeys().forEach(gameById);
}

function receive(message: Message, sender: string): void {
  const mayPublish = message.type === "offer" && game.user.isGM;
  const mayGrant = message.type === "ask" && message.keys.some((key) => tab.keys.get(key));
  if (mayPublish || mayGrant) gameById(message.table);
  games.get(message.table)?.replica.receive(message, sender);
}

/** All but past games are read before any is told of, since which of them a screen shows depends on them all. */
function readAll(): void {
  const found = new Map<LocalGame, Entry[]>();
  for (const holder of [...game.combats, ...game.journal]) {
    if (isPast(holder, kinds)) unread.add(holder);
    else read(holder, false, (running, fresh) => void found.set(running, fresh));
  }
  for (const [running, fresh] of found) tell(running, fresh);
}

/** Removes what a game leaves in the world when it goes without being put away. */
export async function clearUpAfter(id: string): Promise<void> {
  for (const write of stackWrites(null, stackPort({ id, game: "skirmish", art: {} }))) await write;
  await returnLoans(id);
}

function entryDeleted(entry: JournalEntry.Implementation): void {
  const running = [...games.values()].find(({ id }) => entryId(id) === entry.id);
  forgetFault(entry);
  if (unread.delete(entry)) redrawGames();
  if (!running) return;
  if (running.referees && running.open) clearUpAfter(running.id).catch(report);
  games.delete(running.id);
  readable.delete(running.id);
  running.replica.leave();
  redrawGames(running);
}

function followAll(): void {
  for (const { replica } of games.values()) replica.follow();
}

/** Whether a write is this tab's own step of a tracker. A run of those is looked over once, when it pauses. */
function isOwnStep(combat: Combat.Implementation | null, options: object): boolean {
  return !!combat && steering(combat) && isOwnWrite(options);
}

function followAfterSteps(): void {
  stopWaitingForPause?.();
  stopWaitingForPause = tab.after(AFTER_STEPS, followAll);
}

function combatantUpdated({ parent }: Combatant.Implementation, _changed: object, options: object): void {
  if (isOwnStep(parent, options)) followAfterSteps();
  else followAll();
}

function encounterUpdated(combat: Combat.Implementation, changed: object, options: object): void {
  if (isOwnStep(combat, options)) return followAfterSteps();
  // A game of format 1 that could not be read may have been repaired or discarded.
  if ("flags" in changed) read(combat);
  for (const { replica } of games.values()) {
    if (replica.reading?.stored.combat === combat.id) replica.follow();
  }
}

/** The referee closes the game. Its tokens are noted, so that another tab could lift their pins. */
function encounterDeleted(combat: Combat.Implementation): void {
  forgetFault(combat);
  for (const running of games.values()) {
    const stored = running.replica.reading?.stored;
    if (!stored || stored.combat !== combat.id || stored.away) continue;
    if (running.referees) running.store.write({ tokens: running.tokens }).catch(report);
    running.replica.follow();
    redrawGames(running);
  }
}

/** Moves every game of format 1 to an entry of its own, and finishes any move that a crash cut short. */
async function moveOldGames(): Promise<void> {
  if (!game.user.isActiveGM) return;
  for (const { store } of [...games.values()]) if (store instanceof OldStore) await store.move();
  const left = [...game.combats, ...game.journal].filter((holder) => !unread.has(holder) && isOldHome(holder));
  for (const holder of left) await leaveOldHomes(String(flagOf(holder, "table.id")));
}

/** Finds the world's games and keeps them current. */
export function watchGames(available: readonly GameParts[]): void {
  kinds = available;
  Hooks.on("createJournalEntry", (entry) => read(entry, true));
  Hooks.on("updateJournalEntry", (entry) => read(entry));
  Hooks.on("updateCombat", encounterUpdated);
  Hooks.on("deleteJournalEntry", entryDeleted);
  Hooks.on("deleteCombat", encounterDeleted);
  Hooks.on("createCombatant", followAll);
  Hooks.on("updateCombatant", combatantUpdated);
  Hooks.on("deleteCombatant", followAll);
  for (const type of FOLLOWED) for (const verb of ["create", "update", "delete"]) looseHooks.on(verb + type, followAll);
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) games.forEach(({ replica }) => replica.check());
    redrawGames();
  });
  onKeysAdded(() => {
    readForLateKeys();
    games.forEach(({ replica }) => replica.secrets.changed());
  });
  watchOutlook();
  listen(receive);
  readAll();
  readForLateKeys();
  callForLateKeys();
  moveOldGames().catch(report);
}
