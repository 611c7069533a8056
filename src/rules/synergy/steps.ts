import * as v from "valibot";
import { idSchema, listSchema, nameSchema, textSchema, wholeSchema } from "../limits.ts";
import { detail } from "../records/detail.ts";
import { tileSchema } from "../tiles/tile.ts";
import { MOST_TILES } from "./bags.ts";
import { answerSchema, ENDINGS, MOST_CALLED, questionSchema } from "./call.ts";
import { rollModeSchema } from "./privacy.ts";
import { CARRIES, edgeSchema, holdingSchema, MOST_SEATS, optionsSchema, pipsSchema } from "./state.ts";
import { seatSchema, speakerSchema, tilesSchema } from "./state.ts";

export const MOST_MODIFIER = 1_000_000;
export const CLEAR_REASONS = ["gm", "combat", "empty", "limit"] as const;
export type ClearReason = (typeof CLEAR_REASONS)[number];

export const modifierSchema = v.pipe(v.number(), v.minValue(-MOST_MODIFIER), v.maxValue(MOST_MODIFIER));
export const bonesSchema = v.pipe(listSchema(idSchema, MOST_TILES), v.nonEmpty());
const keep = v.optional(idSchema);

/** Who a roll was for, as anyone could know it then. A token may be deleted long before a report is written. */
export const signatureSchema = v.object({
  speaker: v.optional(speakerSchema),
  name: v.optional(nameSchema),
  hidden: v.optional(v.boolean()),
});
export type Signature = v.InferOutput<typeof signatureSchema>;

const roll = {
  modifier: v.optional(modifierSchema),
  label: detail(nameSchema),
  /** The character that the roller named. `signature` is what the referee made of that. */
  speaker: detail(speakerSchema),
  signature: detail(signatureSchema),
  mode: detail(rollModeSchema),
};

/** What a seat keeps through an undo. */
const keptSchema = v.object({
  ...v.omit(seatSchema, ["last", "waiting"]).entries,
  /** The ids of its plays that have been the d20 of a roll. */
  carried: listSchema(idSchema, 2),
});
export type KeptSeat = v.InferOutput<typeof keptSchema>;

/** The steps of a record. A play without a `user` takes its tile straight from the boneyard. */
export const stepSchema = v.variant("do", [
  v.object({
    do: v.literal("play"),
    id: idSchema,
    tile: tileSchema,
    on: v.optional(idSchema),
    end: v.optional(pipsSchema),
    user: v.optional(idSchema),
    carry: detail(v.boolean()),
    sheet: detail(v.boolean()),
    ...roll,
  }),
  v.object({ do: v.literal("shatter"), bone: idSchema, keep, ...roll }),
  v.object({ do: v.literal("cascade"), bones: bonesSchema, keep, text: detail(textSchema) }),
  v.object({ do: v.literal("draw"), user: idSchema, tiles: tilesSchema, edge: edgeSchema, serial: wholeSchema(0) }),
  v.object({ do: v.literal("deal"), user: idSchema, tiles: tilesSchema }),
  v.object({ do: v.literal("return"), user: idSchema, what: v.picklist(["hand", "draws"]) }),
  v.object({ do: v.literal("clear"), reason: v.optional(v.picklist(CLEAR_REASONS)) }),
  v.object({ do: v.literal("stakes"), stakes: wholeSchema(0) }),
  v.object({ do: v.literal("options"), options: optionsSchema }),
  v.object({ do: v.literal("seat"), user: idSchema, name: nameSchema }),
  v.object({
    do: v.literal("call"),
    id: idSchema,
    question: questionSchema,
    party: listSchema(v.object({ user: idSchema, name: nameSchema }), MOST_CALLED),
  }),
  v.object({ do: v.literal("answer"), call: idSchema, user: idSchema, name: detail(nameSchema), answer: answerSchema }),
  v.object({ do: v.literal("excuse"), call: idSchema, who: idSchema }),
  v.object({ do: v.literal("endCall"), call: idSchema, as: v.picklist(ENDINGS) }),
  v.object({ do: v.literal("dealt"), users: listSchema(idSchema, MOST_SEATS) }),
  v.object({ do: v.literal("carry"), user: idSchema, play: idSchema, carry: v.picklist(CARRIES) }),
  v.object({
    do: v.literal("seen"),
    holdings: listSchema(holdingSchema, MOST_SEATS),
    seats: detail(listSchema(keptSchema, MOST_SEATS)),
    serial: detail(wholeSchema(0)),
  }),
]);
export type SynergyStep = v.InferOutput<typeof stepSchema>;
export type StepOf<Name> = Extract<SynergyStep, { do: Name }>;
