import type { GameTypes, Outline } from "../../rules/game.ts";
import type { Part, Split } from "../../rules/secrecy.ts";
import { patched } from "../patch.ts";
import type { Entry } from "../stored.ts";
import type { Contents, Locks, Opener, Shut, Trails } from "./slips.ts";

/** A game at one point of its log, as far as this tab can open it. */
export interface Parted<T extends GameTypes = GameTypes> extends Split<T["state"]> {
  /** With stand-ins for the parts that are shut. */
  state: T["state"];
  shut: Record<string, Shut>;
  locks: Locks;
}

type Known = Pick<Parted, "own" | "shut">;

/** Changes `known`. A part stays shut from a slip that cannot be read until one that is whole. */
function takeIn({ own, shut }: Known, part: string, contents: Contents | Shut): void {
  if (typeof contents === "string") shut[part] = contents;
  else if (contents.whole) Reflect.deleteProperty(shut, part);
  const readable = typeof contents !== "string" && !shut[part];
  const value = readable ? patched(contents.whole ? undefined : own[part], contents.changes ?? []) : undefined;
  if (value === undefined) Reflect.deleteProperty(own, part);
  else own[part] = value;
}

function joined<T extends GameTypes>({ secrecy }: Outline<T>, open: T["state"], known: Known, locks: Locks): Parted<T> {
  const state = secrecy && open !== undefined ? secrecy.join(open, known.own) : open;
  return { ...known, open, locks, state };
}

export function partedAt<T extends GameTypes>(
  game: Outline<T>,
  open: T["state"],
  { parts, locks }: Trails,
  opener: Opener,
): Parted<T> {
  const known: Known = { own: {}, shut: {} };
  for (const [part, trail] of Object.entries(parts)) {
    for (const { at, slip } of trail) takeIn(known, part, opener(part, at, slip));
  }
  return joined(game, open, known, locks);
}

export function partedAfter<T extends GameTypes>(
  game: Outline<T>,
  before: Parted<T>,
  written: Entry<T>,
  opened: Record<string, Contents | Shut>,
): Parted<T> {
  const known: Known = { own: { ...before.own }, shut: { ...before.shut } };
  for (const [part, contents] of Object.entries(opened)) takeIn(known, part, contents);
  return joined(game, patched(before.open, written.changes), known, written.locks ?? before.locks);
}

export function openSlips({ key, parts = {} }: Entry, opener: Opener): Record<string, Contents | Shut> {
  return Object.fromEntries(Object.entries(parts).map(([part, slip]) => [part, opener(part, key, slip)]));
}

export function readableOf(opened: Record<string, Contents | Shut>): Record<string, Contents> {
  return Object.fromEntries(
    Object.entries(opened).flatMap(([part, contents]) => (typeof contents === "string" ? [] : [[part, contents]])),
  );
}

/** The parts without which the rules cannot go on from here. */
export function blocking<T extends GameTypes>({ secrecy }: Outline<T>, { shut, state }: Parted<T>): Part[] {
  const names = Object.keys(shut);
  const parts = names.length ? secrecy?.parts(state) : undefined;
  return names.flatMap((name) => (parts?.[name]?.needed ? parts[name] : []));
}
