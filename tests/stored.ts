import { Reader, readStored } from "../src/referee/reader.ts";
import type { Stored } from "../src/referee/stored.ts";
import { orders } from "../src/rules/orders/game.ts";
import { skirmish } from "../src/rules/skirmish/game.ts";
import { synergy } from "../src/rules/synergy/game.ts";
import type { Table } from "./table.ts";

const RULES = { skirmish, synergy, orders };

/** The server's copies of the journal entries that hold games of one kind, oldest first. */
export const entriesOf = (table: Table, name: string) =>
  table.world.JournalEntry.filter(
    ({ flags }) => flags.dominoes?.table?.game === name && flags.dominoes.table.format > 1,
  );

/** That of the first game that is not put away, or else of the latest. */
export function entryOf(table: Table, name: string) {
  const entries = entriesOf(table, name);
  return entries.find(({ flags }) => !flags.dominoes.table.away) ?? entries.at(-1);
}

export const storedOf = (table: Table, name: string) => entryOf(table, name).flags.dominoes.table;

export const encounterOf = (table: Table, name: string) =>
  table.world.Combat.find(({ _id }) => _id === storedOf(table, name).combat);

/**
 * The game as the server has it: `seq`, `last`, `closed` and `state`, with stand-ins for what is sealed. Empty in the
 * middle of a hand-over.
 */
export function headOf(table: Table, name: string) {
  const stored = readStored(storedOf(table, name)) as Stored;
  return stored.books[stored.claim]?.head ? new Reader(RULES[name]).read(stored).head : ({} as never);
}
