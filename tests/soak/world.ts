import type { StackCard } from "../../src/referee/lane/stacks.ts";
import type { Row } from "../../src/referee/lane/tracker.ts";

export interface ChatCard {
  /** The key of the log entry that it tells of, and the index of the event. */
  tells: string;
  void?: boolean;
}

/** The server's documents. A write makes a new world, so each tab can keep the one that it was last sent. */
export interface World {
  table: unknown;
  tracker: { round: number; turn: number | null; rows: Row[] };
  stacks: Record<string, StackCard[]>;
  chat: Record<string, ChatCard>;
  batches: Record<string, string>;
  /** The figures whose tokens have been deleted. */
  deleted: string[];
  online: string[];
}

/** Throws where Foundry's server would refuse. */
export type Write = (world: World) => Partial<World>;

export function isGm(user: string): boolean {
  return user.startsWith("gm");
}

/** A copy with `value` merged in at the path, or with the path deleted if there is no value. */
export function merged(node: unknown, [key = "", ...rest]: string[], value?: unknown): unknown {
  const { [key]: old, ...others } = (node ?? {}) as Record<string, unknown>;
  if (value === undefined && (!rest.length || old === undefined)) return others;
  return { ...(node as object), [key]: rest.length ? merged(old, rest, value) : value };
}

/** Foundry's turn order: by initiative, and then by id. */
export function sorted(rows: Row[], changed: Row[] = []): Row[] {
  return rows
    .map((row) => changed.find(({ id }) => id === row.id) ?? row)
    .sort((one, other) => (other.initiative ?? -1e9) - (one.initiative ?? -1e9) || (one.id < other.id ? -1 : 1));
}

export function deleteToken(id: string): Write {
  return ({ deleted, tracker }) => {
    const rows = tracker.rows.filter((row) => row.id !== id);
    const turn = tracker.turn === null || !rows.length ? null : Math.min(tracker.turn, rows.length - 1);
    return { deleted: [...deleted, id], tracker: { ...tracker, rows, turn } };
  };
}
