import * as v from "valibot";
import { idSchema, listSchema, nameSchema, textSchema, wholeSchema } from "../limits.ts";
import { isSpinner, tileSchema, upright, type Tile } from "../tiles/tile.ts";
import { callSchema, ENDINGS } from "./call.ts";
import { GRADES } from "./chain.ts";
import { rollModeSchema } from "./privacy.ts";
import { stakedSchema } from "./stakes.ts";
import { edgeSchema, MOST_SEATS, pipsSchema, scoreSchema, tilesSchema } from "./state.ts";
import { CLEAR_REASONS, signatureSchema } from "./steps.ts";

export const MOST_TILE_EVENTS = 200;
export const TILE_EVENT_KINDS = ["text", "table", "macro"] as const;

/** What the GM has tied to a tile. `value` is the text, or the id of the roll table or macro. */
export const tileEventSchema = v.object({
  on: v.union([v.literal("spinners"), tileSchema]),
  kind: v.picklist(TILE_EVENT_KINDS),
  value: textSchema,
});
export type TileEvent = v.InferOutput<typeof tileEventSchema>;

export function tiedTo(tile: Tile, tileEvents: readonly TileEvent[]): TileEvent[] {
  const tied = tileEvents.filter(({ on }) => (on === "spinners" ? isSpinner(tile) : upright(on) === upright(tile)));
  return tied.slice(0, MOST_TILE_EVENTS);
}

/** Lists that were written apart. An event that is in two of them counts once. */
export function mergedEvents(lists: TileEvent[][]): TileEvent[] {
  return lists.reduce((merged, list) => {
    const known = new Set(merged.map((event) => JSON.stringify(event)));
    return [...merged, ...list.filter((event) => !known.has(JSON.stringify(event)))];
  }, []);
}

/** What only its readers may know of a private roll. */
const particularsSchema = v.object({
  modifier: v.number(),
  total: v.number(),
  label: v.optional(nameSchema),
  ...signatureSchema.entries,
});
export type Particulars = v.InferOutput<typeof particularsSchema>;

const roll = { ...v.omit(scoreSchema, ["total"]).entries, tile: tileSchema, mode: v.optional(rollModeSchema) };
const removed = { taken: tilesSchema, orphans: tilesSchema };
const played = {
  type: v.literal("played"),
  ...roll,
  id: idSchema,
  user: v.nullable(idSchema),
  link: v.nullable(v.object({ host: tileSchema, end: pipsSchema })),
  /** Whether it went on the table and not back to the boneyard. */
  laid: v.boolean(),
  edge: edgeSchema,
  /** The other tile of a draw of two. */
  passed: tilesSchema,
  /** It stands in for the die of its player's next roll from a character sheet. */
  carry: v.optional(v.boolean()),
  /** It was drawn for a roll from a character sheet, which posts the card. */
  sheet: v.optional(v.boolean()),
};
const shattered = { type: v.literal("shattered"), ...roll, ...removed };

export const eventSchema = v.variant("type", [
  v.object({ type: v.literal("drew"), user: idSchema, tiles: tilesSchema, edge: edgeSchema }),
  v.object({ ...played, ...particularsSchema.entries }),
  v.object({ ...played, secret: particularsSchema }),
  v.object({ ...shattered, ...particularsSchema.entries }),
  v.object({ ...shattered, secret: particularsSchema }),
  v.object({
    type: v.literal("fired"),
    tile: tileSchema,
    user: idSchema,
    texts: listSchema(textSchema, MOST_TILE_EVENTS),
    /** Its roll tables and macros are due. Which they are is the GM's business. */
    runs: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("cascaded"), ...removed, grade: v.picklist(GRADES), text: v.optional(textSchema) }),
  v.object({
    type: v.literal("cleared"),
    reason: v.picklist(CLEAR_REASONS),
    count: wholeSchema(0),
    stakes: wholeSchema(0),
  }),
  v.object({ type: v.literal("dealt"), users: listSchema(idSchema, MOST_SEATS) }),
  v.object({ type: v.literal("returned"), user: idSchema, tiles: tilesSchema }),
  v.object({ type: v.literal("blocked") }),
  /** The whole call as it now stands, since its one card is drawn from that. An undo has `restored` it. */
  v.object({
    type: v.literal("call"),
    change: v.picklist(["made", "answered", "excused", "restored", ...ENDINGS]),
    call: callSchema,
  }),
  stakedSchema,
]);
export type SynergyEvent = v.InferOutput<typeof eventSchema>;
export type EventOf<Name> = Extract<SynergyEvent, { type: Name }>;
export type RollEvent = EventOf<"played" | "shattered">;

export function isRoll(event: SynergyEvent): event is RollEvent {
  return event.type === "played" || event.type === "shattered";
}

export function firedEvent(tile: Tile, user: string, tied: readonly TileEvent[]): EventOf<"fired"> {
  const texts = tied.filter(({ kind }) => kind === "text").map(({ value }) => value);
  return { type: "fired", tile, user, texts, runs: texts.length < tied.length };
}
