import * as v from "valibot";
import { idSchema, listSchema, wholeSchema } from "../limits.ts";
import { tileSchema } from "../tiles/tile.ts";
import { MOST_TILES } from "./bags.ts";
import { edgeSchema, holdingSchema, MOST_SEATS, optionsSchema, pipsSchema, tilesSchema } from "./state.ts";

export const MOST_MODIFIER = 1_000_000;
export const CLEAR_REASONS = ["gm", "combat", "empty", "limit"] as const;
export type ClearReason = (typeof CLEAR_REASONS)[number];

export const modifierSchema = v.pipe(v.number(), v.minValue(-MOST_MODIFIER), v.maxValue(MOST_MODIFIER));
export const bonesSchema = v.pipe(listSchema(idSchema, MOST_TILES), v.nonEmpty());
const keep = v.optional(idSchema);

/** The steps of a record. A play without a `user` takes its tile straight from the boneyard. */
export const stepSchema = v.variant("do", [
  v.object({
    do: v.literal("play"),
    id: idSchema,
    tile: tileSchema,
    on: v.optional(idSchema),
    end: v.optional(pipsSchema),
    modifier: v.optional(modifierSchema),
    user: v.optional(idSchema),
  }),
  v.object({ do: v.literal("shatter"), bone: idSchema, modifier: v.optional(modifierSchema), keep }),
  v.object({ do: v.literal("cascade"), bones: bonesSchema, keep }),
  v.object({ do: v.literal("draw"), user: idSchema, tiles: tilesSchema, edge: edgeSchema, serial: wholeSchema(0) }),
  v.object({ do: v.literal("deal"), user: idSchema, tiles: tilesSchema }),
  v.object({ do: v.literal("return"), user: idSchema, what: v.picklist(["hand", "draws"]) }),
  v.object({ do: v.literal("clear"), reason: v.optional(v.picklist(CLEAR_REASONS)) }),
  v.object({ do: v.literal("stakes"), stakes: wholeSchema(0) }),
  v.object({ do: v.literal("options"), options: optionsSchema }),
  v.object({ do: v.literal("seen"), holdings: listSchema(holdingSchema, MOST_SEATS) }),
]);
export type SynergyStep = v.InferOutput<typeof stepSchema>;
export type StepOf<Name> = Extract<SynergyStep, { do: Name }>;
