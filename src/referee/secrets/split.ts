import type { GameTypes, Outline } from "../../rules/game.ts";
import type { Split } from "../../rules/secrecy.ts";
import { difference } from "../patch.ts";
import type { Entry } from "../stored.ts";
import type { Contents, Piece } from "./slips.ts";

type List = "events" | "steps";
type Item = { secret?: Record<string, unknown> };

const TAGS = { events: "type", steps: "do" } as const;

export function splitState<T extends GameTypes>({ secrecy }: Outline<T>, state: T["state"]): Split<T["state"]> {
  return secrecy && state !== undefined ? secrecy.split(state) : { open: state, own: {} };
}

export function wholeOf(own: unknown): Contents {
  return { whole: true, changes: difference(undefined, own) };
}

/** Moves the secrets of one list into `contents`, and returns what is left. */
function sift<Each>(items: Each[], list: List, contents: Map<string, Contents>): Each[] {
  const open: Each[] = [];
  for (const item of items) {
    const { secret } = item as Item;
    const alone = Reflect.get(item as Item, TAGS[list]) === "secret";
    for (const [part, content] of Object.entries(secret ?? {})) {
      const own = contents.get(part) ?? {};
      (own[list] ??= []).push({ at: open.length, secret: content, ...(alone && { alone }) });
      contents.set(part, own);
    }
    if (!alone) open.push(secret ? { ...item, secret: {} } : item);
  }
  return open;
}

function withParts<T extends GameTypes>(entry: Entry<T>, contents: Map<string, Contents>): Entry<T> {
  const events = sift(entry.events, "events", contents);
  const steps = sift(entry.steps, "steps", contents);
  const parts = Object.fromEntries([...contents].map(([part, clear]) => [part, { clear }]));
  return { ...entry, events, steps, ...(contents.size && { parts }) };
}

/** An entry as it is stored, with its parts still in the clear. */
export function splitEntry<T extends GameTypes>(
  game: Outline<T>,
  entry: Omit<Entry<T>, "changes">,
  before: T["state"],
  after: T["state"],
): Entry<T> {
  const [from, to] = [splitState(game, before), splitState(game, after)];
  const changed = { ...entry, changes: difference(from.open, to.open) };
  if (!game.secrecy) return changed;
  const contents = new Map<string, Contents>();
  for (const part of new Set([...Object.keys(from.own), ...Object.keys(to.own)])) {
    const changes = difference(from.own[part], to.own[part]);
    if (changes.length) contents.set(part, { changes });
  }
  return withParts(changed, contents);
}

/** The same for an entry that an earlier format archived, which has no changes. */
export function splitArchived<T extends GameTypes>(entry: Entry<T>): Entry<T> {
  return entry.parts ? entry : withParts(entry, new Map());
}

function merge<Each>(open: Each[], list: List, contents: Record<string, Contents>): Each[] {
  const slots = [...open, undefined].map((item) => ({ before: [] as unknown[], item }));
  const place = (part: string, { at, secret, alone }: Piece): void => {
    const slot = slots[at];
    if (alone) slot?.before.push({ [TAGS[list]]: "secret", secret: { [part]: secret } });
    else if (slot?.item) slot.item = { ...slot.item, secret: { ...(slot.item as Item).secret, [part]: secret } };
  };
  for (const [part, own] of Object.entries(contents)) for (const piece of own[list] ?? []) place(part, piece);
  return slots.flatMap(({ before, item }) => (item ? [...before, item] : before)) as Each[];
}

/** A stored entry with the secrets that could be opened put back into its events and steps. */
export function joinEntry<T extends GameTypes>(written: Entry<T>, contents: Record<string, Contents>): Entry<T> {
  if (!written.parts) return written;
  const { parts, ...entry } = written;
  const shut = Object.keys(parts).filter((part) => !contents[part]);
  const events = merge(entry.events, "events", contents);
  return { ...entry, events, steps: merge(entry.steps, "steps", contents), ...(shut.length && { shut }) };
}
