import * as v from "valibot";
import { wholeSchema } from "../../rules/limits.ts";
import { patchSchema } from "../patch.ts";
import { boxSchema } from "./keys.ts";

/** What lay under `secret[part]` of the open event or step number `at`. One that is `alone` goes in before it. */
const pieceSchema = v.object({ at: wholeSchema(0), secret: v.unknown(), alone: v.optional(v.boolean()) });
export type Piece = v.InferOutput<typeof pieceSchema>;

export const contentsSchema = v.object({
  /** The changes start from nothing, so the part can be read without what came before. */
  whole: v.optional(v.boolean()),
  changes: v.optional(patchSchema),
  events: v.optional(v.array(pieceSchema)),
  steps: v.optional(v.array(pieceSchema)),
});
/** What one entry holds of one part. */
export type Contents = v.InferOutput<typeof contentsSchema>;

export const slipSchema = v.union([boxSchema, v.object({ clear: contentsSchema })]);
/** Contents as they are stored. Sealed or clear, they mean the same, so either may replace the other at any time. */
export type Slip = v.InferOutput<typeof slipSchema>;

const lockSchema = v.object({
  /** The id of the key that seals what is written next. */
  key: v.string(),
  former: v.array(v.string()),
  /** The users who may have been handed `key`. */
  holders: v.array(v.string()),
});
export type Lock = v.InferOutput<typeof lockSchema>;
export const locksSchema = v.record(v.string(), lockSchema);
export type Locks = v.InferOutput<typeof locksSchema>;

/** A snapshot's parts, each as the slips that lead to it. `at` is where a slip was written. */
export const trailsSchema = v.object({
  locks: locksSchema,
  parts: v.record(v.string(), v.array(v.object({ at: v.string(), slip: slipSchema }))),
});
export type Trails = v.InferOutput<typeof trailsSchema>;

export const NO_TRAILS: Trails = { locks: {}, parts: {} };

/** Why a tab cannot read a slip. */
export type Shut = "locked" | "damaged";
export type Opener = (part: string, at: string, slip: Slip) => Contents | Shut;

/** For a reader who has no keys. */
export const openClear: Opener = (_part, _at, slip) => ("clear" in slip ? slip.clear : "locked");
