import * as v from "valibot";
import { idSchema, listSchema, nameSchema, textSchema, wholeSchema } from "../limits.ts";
import { isSpinner, tileSchema, upright, type Tile } from "../tiles/tile.ts";
import { GRADES } from "./chain.ts";
import { rollModeSchema } from "./privacy.ts";
import { edgeSchema, MOST_SEATS, pipsSchema, scoreSchema, speakerSchema, tilesSchema } from "./state.ts";
import { CLEAR_REASONS } from "./steps.ts";

export const MOST_TILE_EVENTS = 200;
export const TILE_EVENT_KINDS = ["text", "table", "macro"] as const;

/** What the GM has tied to a tile. `value` is the text, or the id of the roll table or macro. */
const tileEventSchema = v.object({
  on: v.union([v.literal("spinners"), tileSchema]),
  kind: v.picklist(TILE_EVENT_KINDS),
  value: textSchema,
});
export const tileEventsSchema = listSchema(tileEventSchema, MOST_TILE_EVENTS);
export type TileEvent = v.InferOutput<typeof tileEventSchema>;

export function tiedTo(tile: Tile, tileEvents: readonly TileEvent[]): TileEvent[] {
  return tileEvents.filter(({ on }) => (on === "spinners" ? isSpinner(tile) : upright(on) === upright(tile)));
}

/** Who a roll was for, as anyone could know it then. A token may be deleted long before a report is written. */
const signatureSchema = v.object({
  speaker: v.optional(speakerSchema),
  name: v.optional(nameSchema),
  hidden: v.optional(v.boolean()),
});
export type Signature = v.InferOutput<typeof signatureSchema>;

const roll = {
  ...scoreSchema.entries,
  tile: tileSchema,
  modifier: v.number(),
  label: v.optional(nameSchema),
  ...signatureSchema.entries,
  mode: v.optional(rollModeSchema),
};
const removed = { taken: tilesSchema, orphans: tilesSchema };

export const eventSchema = v.variant("type", [
  v.object({ type: v.literal("drew"), user: idSchema, tiles: tilesSchema, edge: edgeSchema }),
  v.object({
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
  }),
  v.object({ type: v.literal("fired"), tile: tileSchema, user: idSchema, tied: tileEventsSchema }),
  v.object({ type: v.literal("shattered"), ...roll, ...removed }),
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
]);
export type SynergyEvent = v.InferOutput<typeof eventSchema>;
export type EventOf<Name> = Extract<SynergyEvent, { type: Name }>;
