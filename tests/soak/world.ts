import type { Fallen } from "../../src/referee/reconcile/marks.ts";
import type { StackCard } from "../../src/referee/reconcile/stacks.ts";
import type { Row } from "../../src/referee/reconcile/tracker.ts";
import type { Person } from "../../src/rules/game.ts";

export interface Posted {
  /** The key of the log entry that it tells of, and the index of the event. */
  tells: string;
  void?: boolean;
}

/** A token with its combatant. It outlasts a game. */
export interface Token {
  /** The side that it seems to be on. */
  side: string;
  hidden?: boolean;
  defeated?: boolean;
  fallen?: Fallen | null;
  dead?: boolean;
  pinned?: boolean;
  /** The users whose character it is, once the GM has changed that. */
  owners?: string[];
}

export type Tokens = Record<string, Token>;

/** The server's documents. A write makes a new world, so each tab can keep the one that it was last sent. */
export interface World {
  table: unknown;
  tracker: { round: number; turn: number | null; rows: Row[] };
  stacks: Record<string, StackCard[]>;
  chat: Record<string, Posted>;
  batches: Record<string, string>;
  tokens: Tokens;
  online: string[];
}

/** Throws where Foundry's server would refuse. */
export type Write = (world: World) => Partial<World>;

export function isGm(user: string): boolean {
  return user.startsWith("gm");
}

export function personOf(user: string): Person {
  return { id: user, gm: isGm(user) };
}

/** A copy with `value` merged in at the path, or with the path deleted if there is no value. */
export function merged(node: unknown, [key = "", ...rest]: string[], value?: unknown): unknown {
  const { [key]: old, ...others } = (node ?? {}) as Record<string, unknown>;
  if (value === undefined && (!rest.length || old === undefined)) return others;
  if (rest.length) return { ...(node as object), [key]: merged(old, rest, value) };
  const merges = typeof value === "object" && !Array.isArray(value) && typeof old === "object";
  return { ...(node as object), [key]: merges ? { ...old, ...value } : value };
}

/** Foundry's turn order: by initiative, and then by id. */
export function sorted(rows: Row[], changed: Row[] = []): Row[] {
  return rows
    .map((row) => changed.find(({ id }) => id === row.id) ?? row)
    .sort((one, other) => (other.initiative ?? -1e9) - (one.initiative ?? -1e9) || (one.id < other.id ? -1 : 1));
}

/** Foundry keeps the turn on the same combatant when the rows change, or else on the one in its place. */
function withRows(tracker: World["tracker"], rows: Row[]): World["tracker"] {
  if (tracker.turn === null || !rows.length) return { ...tracker, rows, turn: null };
  const same = rows.findIndex(({ id }) => id === tracker.rows[tracker.turn]?.id);
  return { ...tracker, rows, turn: same < 0 ? Math.min(tracker.turn, rows.length - 1) : same };
}

export function deleteToken(id: string): Write {
  return ({ tokens: { [id]: _gone, ...tokens }, tracker }) => {
    const rows = tracker.rows.filter((row) => row.id !== id);
    return { tokens, tracker: withRows(tracker, rows) };
  };
}

export function addToken(id: string, token: Token, initiative: number | null): Write {
  return ({ tokens, tracker }) => ({
    tokens: { ...tokens, [id]: token },
    tracker: withRows(tracker, sorted([...tracker.rows, { id, initiative }])),
  });
}

export function editTokens(edits: Record<string, Partial<Token>>): Write {
  return ({ tokens }) => {
    if (Object.keys(edits).some((id) => !tokens[id])) throw new Error("server: no such token");
    const edited = Object.entries(edits).map(([id, edit]) => [id, { ...tokens[id], ...edit }]);
    return { tokens: { ...tokens, ...Object.fromEntries(edited) } };
  };
}
