import { derivedId } from "../referee/ids.ts";
import { begin } from "../referee/decide-request.ts";
import { readStored } from "../referee/reader.ts";
import type { Entry, Stored } from "../referee/stored.ts";
import { isRefusal, refuse, type Game, type GameTypes, type Refusal } from "../rules/game.ts";
import { archiveFor, archiveId, findArchive } from "./archive.ts";
import { folderFor } from "./folders.ts";
import { flagOf, looseHooks, writeFlags } from "./compat.ts";
import type { GameAdapter } from "./adapter.ts";
import { listen, tab } from "./tab.ts";
import { RunningGame, type TableHost } from "./running-game.ts";
import { notify, report, t } from "./text.ts";

/** How long a GM's other tabs leave the referee's tab to archive a game whose document was deleted. */
const RETIRE_AFTER = 2_000;
/** How long putting a game away waits for the reconciler. */
const TIDY_WITHIN = 30_000;
/** Changes to these documents may leave something to survey or to put right. */
const FOLLOWED = ["Combatant", "Token", "Wall", "Cards", "Card", "ActiveEffect"];

let adapters: readonly GameAdapter[] = [];
const tables = new Map<TableHost, RunningGame>();
const faults = new Map<TableHost, Refusal>();
const begunHere = new Set<string>();
const listeners = new Set<(table: RunningGame | null, fresh: Entry[]) => void>();

/** Every readable game, closed ones too. */
export function allGames(): RunningGame[] {
  return [...tables.values()].filter((table) => table.replica.reading);
}

export function plays<T extends GameTypes>(
  table: RunningGame | null | undefined,
  game: Game<T>,
): table is RunningGame<T> {
  return table?.adapter.game.name === game.name;
}

/** The open tables of one game. */
export function gamesOf<T extends GameTypes>(game: Game<T>): RunningGame<T>[] {
  return allGames()
    .filter((table) => plays(table, game))
    .filter((table) => table.open);
}

export function gameOn(host: TableHost | null | undefined): RunningGame | undefined {
  const table = host ? tables.get(host) : undefined;
  return table?.replica.reading ? table : undefined;
}

/** The documents whose game cannot be read, and why. Nothing writes to them. */
export function unreadable(): ReadonlyMap<TableHost, Refusal> {
  return faults;
}

/**
 * Calls `listener` when a game starts, changes, closes or goes, with the entries that are new to this tab; and with
 * no table when everything should be redrawn. Returns a function that stops it.
 */
export function onGames(listener: (table: RunningGame | null, fresh: Entry[]) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function redrawGames(table: RunningGame | null = null, fresh: Entry[] = []): void {
  const onEntries = table ? fresh.map((entry) => () => table.adapter.onEntry?.(entry, table)) : [];
  for (const listener of [...listeners, ...onEntries]) {
    try {
      listener(table, fresh);
    } catch (error) {
      report(error);
    }
  }
}

function drop(host: TableHost): void {
  const table = tables.get(host);
  tables.delete(host);
  table?.replica.leave();
  if (faults.delete(host) || table) redrawGames(table);
}

function noteFault(host: TableHost, fault: Refusal): void {
  if (game.user.isGM && !faults.has(host)) {
    notify(t("DOMINOES.savedGames.told", { why: t(fault.refused, fault.data) }), "error", true);
  }
  faults.set(host, fault);
}

/** A duplicated document carries the flag along. It would answer the same commands as its original. */
function isCopy(host: TableHost, { id, game, host: original }: Stored): boolean {
  if (host.documentName !== "Combat") return host.id !== worldHostId(game) && host.id !== archiveId(id);
  const archive = findArchive(id);
  if (archive && flagOf(archive, "table")) return true;
  return original ? original !== host.id : [...tables.values()].some((table) => table.id === id);
}

/** Whether a document holds a game of its own, readable or not. */
function holdsGame(host: TableHost): boolean {
  return tables.has(host) || faults.has(host);
}

function read(host: TableHost, live: boolean): void {
  const raw = flagOf(host, "table");
  if (raw === undefined) return drop(host);
  let table = tables.get(host);
  const known = table?.id === flagOf(host, "table.id");
  if (!table || !known) {
    const stored = readStored(raw);
    const adapter = adapters.find(({ game }) => !isRefusal(stored) && game.name === stored.game);
    if (table) drop(host);
    if (isRefusal(stored)) noteFault(host, stored);
    if (isRefusal(stored) || !adapter || isCopy(host, stored)) return redrawGames();
    table = new RunningGame(adapter, host, stored, begunHere.delete(stored.claim) ? stored.claim : undefined);
    tables.set(host, table);
  }
  const before = table.replica.reading?.head;
  const fresh = table.replica.refresh();
  const { fault, reading } = table.replica;
  if (fault) noteFault(host, fault);
  else faults.delete(host);
  if (!reading) redrawGames();
  else if (table.reading.head !== before) redrawGames(table, known || !live || table.retired ? fresh : reading.entries);
}

/** Copies a game to its archive, where the referee closes it and finishes whatever follows from that. */
async function retire(table: RunningGame): Promise<void> {
  const tokens = table.combat?.combatants.contents.flatMap(({ token }) => token?.uuid ?? []);
  const stored = { ...table.reading.stored, tokens };
  const archive = await archiveFor(stored);
  if (!flagOf(archive, "table")) await writeFlags(archive, { table: stored });
}

function deleted(host: TableHost): void {
  const table = gameOn(host);
  if (table && game.user.isGM && host.id !== archiveId(table.id)) {
    const delay = table.replica.referees ? 0 : RETIRE_AFTER * (1 + tab.noise());
    tab.after(delay, () => void retire(table).catch(report));
  }
  drop(host);
}

/** Resolves once a closed game has given back what it borrowed. The archive could not, for it has no encounter. */
function tidied(table: RunningGame): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      looseHooks.off("updateCombat", hook);
      stopWaiting();
      resolve();
    };
    const check = (): void => {
      if (!table.combat || table.replica.reading?.stored.away !== false) finish();
    };
    const hook = looseHooks.on("updateCombat", check);
    const stopWaiting = tab.after(TIDY_WITHIN, finish);
    check();
  });
}

/** Ends a game and moves it to its archive. Its encounter, if it has one, stays. */
export async function putAway(table: RunningGame): Promise<boolean> {
  if (table.open && !(await table.send({ do: "close" }))) return false;
  if (table.retired) return true;
  await tidied(table);
  await retire(table);
  if (table.combat) await writeFlags(table.combat, {}, ["table"], { render: false });
  else await table.host.delete();
  return true;
}

/** The id of the journal entry on which a game without an encounter lives. There is one such table at a time. */
function worldHostId(name: string): string {
  return derivedId("table", name);
}

/** A token belongs to one game. Finished games that had any of this encounter's are put away; a running one refuses. */
async function freeTokens(combat: Combat.Implementation): Promise<Refusal | null> {
  const uuids = new Set(combat.combatants.map(({ token }) => token?.uuid));
  const sharing = allGames().flatMap((table) => {
    const shared = table.combat?.combatants.find(
      ({ id, token }) => !!token && uuids.has(token.uuid) && table.pieces.has(id ?? ""),
    );
    return table.open && shared ? { table, name: shared.name ?? "" } : [];
  });
  const inPlay = sharing.find(({ table }) => table.inPlay);
  if (inPlay) return refuse("DOMINOES.referee.tokenInUse", { name: inPlay.name });
  for (const { table } of sharing) await putAway(table);
  return null;
}

/** Starts a game on an encounter or, given none, on a journal entry of its own. Only a GM can. */
export async function startGame<T extends GameTypes>(
  adapter: GameAdapter<T>,
  combat: Combat.Implementation | null,
  setup: unknown,
  art?: Stored["art"],
): Promise<RunningGame<T> | Refusal> {
  const { name } = adapter.game;
  const findHost = (): TableHost | undefined => combat ?? game.journal.get(worldHostId(name));
  const taken = findHost();
  if (taken && holdsGame(taken)) return faults.get(taken) ?? refuse("DOMINOES.referee.running");
  const begun = begin(adapter.game, setup, { ...tab, by: tab.person(tab.user), world: adapter.world(combat) }, art);
  if (isRefusal(begun)) return begun;
  const inUse = combat && (await freeTokens(combat));
  if (inUse) return inUse;
  const stored = { ...begun, host: combat?.id ?? worldHostId(name) };
  begunHere.add(stored.claim);
  // Flags merge, so a game that came along with a copied encounter must go first.
  if (taken && flagOf(taken, "table") && !holdsGame(taken)) await writeFlags(taken, {}, ["table"], { render: false });
  if (taken && holdsGame(taken)) return refuse("DOMINOES.referee.running");
  if (taken) await writeFlags(taken, { table: stored }, [], { render: false });
  else {
    const data = {
      _id: worldHostId(name),
      name: t("DOMINOES.records.running", { game: t(`DOMINOES.games.${name}.name`) }),
      folder: await folderFor("JournalEntry"),
      flags: { dominoes: { table: stored } },
    };
    await JournalEntry.implementation.create(data, { keepId: true });
  }
  const table = gameOn(findHost());
  return plays(table, adapter.game) ? table : refuse("DOMINOES.referee.running");
}

/** Finds the world's games and keeps them current. */
export function watchGames(available: readonly GameAdapter[]): void {
  adapters = available;
  for (const type of ["Combat", "JournalEntry"]) {
    looseHooks.on(`create${type}`, (host: TableHost) => read(host, true));
    looseHooks.on(`update${type}`, (host: TableHost) => read(host, true));
    looseHooks.on(`delete${type}`, deleted);
  }
  const follow = (): void => tables.forEach((table) => table.replica.follow());
  for (const type of FOLLOWED) for (const verb of ["create", "update", "delete"]) looseHooks.on(verb + type, follow);
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) tables.forEach((table) => table.replica.check());
    redrawGames();
  });
  listen((message, sender) => {
    for (const table of tables.values()) if (table.id === message.table) table.replica.receive(message, sender);
  });
  for (const host of [...game.combats, ...game.journal]) read(host, false);
}
