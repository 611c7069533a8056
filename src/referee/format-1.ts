import * as v from "valibot";
import type { Outline, GameTypes } from "../rules/game.ts";
import { batchOf } from "./archive.ts";
import { carriedOver, openedBooks } from "./books.ts";
import { difference, patched, patchSchema } from "./patch.ts";
import { anyEntrySchema, bookmarkSchema, chainTo, parseJson, storedSchema, type Stored } from "./stored.ts";
import { upgraded } from "./upgrade.ts";

/** In format 1 a book held the whole state, and each entry the patch that led back from it. */
export const format1Schema = v.object({
  ...v.omit(storedSchema, ["version", "combat", "snapshots", "trails", "published"]).entries,
  format: v.literal(1),
  /** The id of the document that it was played on, where that was noted. */
  host: v.optional(v.string()),
});
export type Format1 = v.InferOutput<typeof format1Schema>;

const oldHeadSchema = v.object({ ...bookmarkSchema.entries, state: v.unknown() });
const oldEntrySchema = v.object({ ...v.omit(anyEntrySchema, ["changes"]).entries, back: patchSchema });

/** All that is stored of one game. */
export interface WholeGame {
  stored: Stored;
  batches: Record<string, string>;
}

function oldHeadOf(old: Format1): v.InferOutput<typeof oldHeadSchema> {
  const json = old.books[old.claim]?.head ?? openedBooks(old)[0]?.book.head;
  if (json === undefined) throw new RangeError("no state is stored");
  return parseJson(oldHeadSchema, json);
}

/** The same game in the current format, the same in whichever tab it is worked out. Throws on damage. */
export function fromFormat1<T extends GameTypes>(
  game: Outline<T>,
  old: Format1,
  oldBatches: unknown,
  combat?: string,
): WholeGame {
  const { state, ...bookmark } = oldHeadOf(old);
  const chain = chainTo(bookmark.last, (key) => {
    const json = old.log[key];
    return json === undefined ? undefined : parseJson(oldEntrySchema, json);
  });
  if (chain.at(-1)?.seq !== bookmark.seq) throw new RangeError(`log entry ${bookmark.seq} is missing`);

  const log: Stored["log"] = {};
  let after = state;
  for (const { back, ...entry } of chain.toReversed()) {
    const before = entry.prev === null ? undefined : patched(after, back);
    log[entry.key] = JSON.stringify({ ...entry, changes: difference(before, after) });
    after = before;
  }
  const base = chain[0]?.prev;
  const snapshots = base ? { [base]: JSON.stringify(after) } : {};
  // The book names no user, so that a GM's tab takes it over at once.
  const books = { [old.claim]: { ...carriedOver(old), head: JSON.stringify(bookmark) } };
  const { host: _host, ...kept } = old;
  const unsealed = { format: 2, version: 1, trails: {}, published: {} } as const;
  const stored: Stored = { ...kept, ...unsealed, ...(combat && { combat }), books, log, snapshots };
  return { stored: upgraded(game, stored), batches: batchesFrom(oldBatches) };
}

/** A batch that cannot be read is kept as it is. It costs the game its early record, and no more. */
function batchesFrom(old: unknown): Record<string, string> {
  const batchSchema = v.pipe(v.string(), v.parseJson(), v.array(oldEntrySchema));
  const batches = Object.entries(v.parse(v.record(v.string(), v.string()), old ?? {})).map(([key, json]) => {
    const parsed = v.safeParse(batchSchema, json);
    if (!parsed.success) return [key, json];
    const entries = parsed.output.map(({ back: _back, ...entry }) => ({ ...entry, changes: [] }));
    return [key, batchOf(1, entries)];
  });
  return Object.fromEntries(batches);
}
