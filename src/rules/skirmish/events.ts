import * as v from "valibot";
import { COVER_CAUSES } from "../geometry/terrain.ts";
import { placeSchema } from "../geometry/map.ts";
import { idSchema } from "../limits.ts";
import { tileSchema } from "../tiles/tile.ts";
import { amendmentSchema } from "./commands.ts";
import { awardSchema } from "./objective.ts";
import { aimSchema, count, drawSchema, endingSchema, mark, positionSchema, RESULTS, tilesSchema } from "./state.ts";

const figure = idSchema;
const side = idSchema;
const number = v.number();
const from = v.optional(positionSchema);

/** `pips` times `multiplier`, rounded down, plus the profile's `bonus`. */
const sum = { tile: tileSchema, pips: number, multiplier: number, bonus: number, total: number };

/** Its total also has `meleeBonus`, `modifier` and `cover` in it. */
const attackSchema = v.object({
  ...sum,
  figure,
  melee: v.boolean(),
  meleeBonus: number,
  modifier: number,
  cover: number,
  /** The terrain that gave the cover, if it was not only a mark. */
  coverCause: v.optional(v.picklist(COVER_CAUSES)),
  /** The defense that it meets: the target's total, plus its `meleeBonus` in melee. */
  against: number,
  /** Whether it decides the result. With fewer attacks than `hits`, none does. */
  counts: v.boolean(),
});
export type Attack = v.InferOutput<typeof attackSchema>;

const fateSchema = v.object({
  /** The best among its tiles. */
  defense: v.object({ ...sum, sideways: v.boolean(), meleeBonus: number }),
  /** Strongest first. */
  attacks: v.array(attackSchema),
  hits: count,
  armor: count,
  wounds: count,
  /** Wounds taken, this one included unless it kills. */
  wounded: count,
  result: v.picklist(RESULTS),
  /** The GM has yet to confirm its death. */
  doomed: v.boolean(),
});
export type Fate = v.InferOutput<typeof fateSchema>;

const fighterSchema = v.object({
  figure,
  side,
  aims: v.array(v.object({ ...aimSchema.entries, tile: tileSchema })),
  sideways: tilesSchema,
  /** Null if nobody aimed at it. */
  fate: v.nullable(fateSchema),
});
export type Fighter = v.InferOutput<typeof fighterSchema>;

export const WARNINGS = ["range", "sight"] as const;
export type Warning = (typeof WARNINGS)[number];

export const eventSchema = v.variant("type", [
  /** The table is cleared, and any hands are dealt. */
  v.object({ type: v.literal("turn"), turn: count }),
  /** Reserves come on now. */
  v.object({ type: v.literal("arrive"), turn: count, side, figures: v.array(figure) }),
  /** Reserves will come on in `turn`, which is the next. */
  v.object({ type: v.literal("reserves"), turn: count, side, figures: v.array(figure) }),
  /** These sides have figures to place before the first move. */
  v.object({ type: v.literal("muster"), turn: count, sides: v.array(side) }),
  v.object({ type: v.literal("deploy"), figure, place: placeSchema }),
  v.object({ type: v.literal("ready"), sides: v.array(side) }),
  v.object({ type: v.literal("initiative"), turn: count, draws: v.array(drawSchema), first: side }),
  v.object({ type: v.literal("pick"), figure, side, forced: v.boolean(), from }),
  /** `limit` is given when the move exceeds it. */
  v.object({ type: v.literal("move"), figure, distance: number, limit: v.optional(number), from }),
  v.object({ type: v.literal("aim"), figure, ...aimSchema.entries, warnings: v.array(v.picklist(WARNINGS)) }),
  /** A previewed tile was drawn or chosen. Its value is not told. */
  v.object({ type: v.literal("preview"), side, figure: v.optional(figure), drawn: mark }),
  v.object({ type: v.literal("finish"), figure, aims: count, stood: v.boolean(), other: mark }),
  v.object({ type: v.literal("other"), figure }),
  v.object({ type: v.literal("hold"), side, hold: v.boolean(), figures: v.optional(v.array(figure)) }),
  v.object({ type: v.literal("yield"), side, figures: v.array(figure), yielding: v.boolean() }),
  /** A firefight is a group of figures linked by aims. */
  v.object({ type: v.literal("reveal"), turn: count, sets: count, fights: v.array(v.array(fighterSchema)) }),
  v.object({ type: v.literal("exit"), figure, side, objective: idSchema }),
  v.object({ type: v.literal("break"), side, fled: v.array(figure) }),
  /** A ruling has taken back a side's break. */
  v.object({ type: v.literal("rally"), side }),
  /** A score is `revoked` when a ruling takes it back. */
  v.object({ type: v.literal("score"), ...awardSchema.entries, revoked: mark }),
  v.object({ type: v.literal("amend"), change: amendmentSchema }),
  /** A ruling has changed or confirmed a result of the reveal that lies on the table. */
  v.object({ type: v.literal("result"), figure, result: v.picklist(RESULTS) }),
  /** An undo left these figures' tiles face up. */
  v.object({ type: v.literal("kept"), figures: v.array(figure) }),
  /** A side's hand and face-down tiles could not be read, and it has drawn new ones. */
  v.object({ type: v.literal("afresh"), side }),
  v.object({ type: v.literal("over"), turn: count, ...endingSchema.entries }),
  /** The ending no longer holds. */
  v.object({ type: v.literal("resumed") }),
]);
export type SkirmishEvent = v.InferOutput<typeof eventSchema>;
export type EventOf<Type extends SkirmishEvent["type"]> = Extract<SkirmishEvent, { type: Type }>;
