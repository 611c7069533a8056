import * as v from "valibot";
import { modifierSchema } from "../fight/numbers.ts";
import { idSchema, nameSchema } from "../limits.ts";
import { RESULTS, armySchema, fightSchema, recoilSchema } from "./fight/schema.ts";
import { orderSchema } from "./order.ts";
import { attemptSchema, countSchema, drawSchema, idsSchema, pipsSchema, positionsSchema } from "./state.ts";

/** Events name their unit, since the GM may regroup the armies before the log is read. */
const about = { unit: idSchema, name: nameSchema };

/** What the GM can say of a unit. `measured` ends an override, and `refreshed` gives the unit its bound again. */
export const RULINGS = [
  "shelled",
  "unshelled",
  "cover",
  "uncovered",
  "engaged",
  "free",
  "measured",
  "refreshed",
] as const;
export type Ruling = (typeof RULINGS)[number];

const attemptEventSchema = v.object({
  type: v.literal("attempt"),
  ...about,
  ...attemptSchema.entries,
  /** Where an undo puts the unit back. */
  from: v.optional(positionsSchema),
});

/** A free change of orders, and how a condition stands. */
const secretEventSchema = v.variant("type", [
  v.object({ ...attemptEventSchema.entries, order: v.optional(orderSchema) }),
  v.object({
    type: v.literal("condition"),
    unit: idSchema,
    stage: v.picklist(["claimed", "denied", "met", "noticed"]),
  }),
]);
type SecretEvent = v.InferOutput<typeof secretEventSchema>;

/** All the conditions that the map met at once, told in so few bytes that their number does not show through a seal. */
const noticedSchema = v.object({ type: v.literal("noticed"), units: idsSchema });

export const eventSchema = v.variant("type", [
  v.object({
    type: v.literal("secret"),
    secret: v.record(idSchema, v.variant("type", [secretEventSchema, noticedSchema])),
  }),
  /** Everyone sees a change of orders that is paid for or decreed, but not what it says. */
  v.object({
    ...attemptEventSchema.entries,
    secret: v.optional(v.record(idSchema, v.object({ order: orderSchema }))),
  }),
  v.object({
    type: v.literal("bound"),
    round: countSchema,
    side: idSchema,
    /** The GM gave the bound to a side out of its turn. */
    overruled: v.boolean(),
    /** Empty when pips are typed. */
    draws: v.array(v.object({ command: idSchema, name: nameSchema, ...drawSchema.entries })),
  }),
  v.object({ type: v.literal("pips"), command: idSchema, name: nameSchema, pips: pipsSchema, overruled: v.boolean() }),
  v.object({ type: v.literal("reversed"), ...about, ...attemptSchema.entries }),
  v.object({ type: v.literal("ruling"), ...about, ruling: v.picklist(RULINGS) }),
  v.object({ type: v.literal("engaged"), ...about, engaged: v.boolean() }),
  /** `armies` are as the fight leaves them, and as anyone may know them. */
  v.object({ type: v.literal("fight"), ...fightSchema.entries, armies: v.array(armySchema) }),
  /** The GM has changed a result of the fight that ended `bound`. */
  v.object({
    type: v.literal("result"),
    ...about,
    bound: countSchema,
    result: v.picklist(RESULTS),
    recoil: v.optional(recoilSchema),
  }),
  v.object({ type: v.literal("modifier"), ...about, modifier: modifierSchema }),
  /** The GM's word on disorder and bases. `resumed` follows a ruling by which the battle is no longer over. */
  v.object({ type: v.picklist(["disordered", "reformed", "baseLost", "baseRestored"]), ...about }),
  v.object({ type: v.literal("resumed") }),
  v.object({ type: v.picklist(["broken", "rallied"]), side: idSchema }),
  v.object({ type: v.literal("lost"), ...about }),
  /** A new unit, new bases for a unit, or a unit that the GM took out of the armies. */
  v.object({ type: v.picklist(["joined", "reinforced", "removed"]), ...about }),
  /** For the GM alone: a latecomer that may be hidden is named. */
  v.object({ type: v.literal("turnedAway"), name: nameSchema, why: v.picklist(["full", "busy"]) }),
  v.object({ type: v.literal("mustered") }),
  /** The key to a side's orders is lost, and the GM has let it write new ones. */
  v.object({ type: v.literal("afresh"), side: idSchema }),
  /** The tokens are to be put here. An undo puts them back where they came `from`. */
  v.object({ type: v.literal("placed"), places: positionsSchema, from: v.optional(positionsSchema) }),
  /** All orders are open from now on. */
  v.object({ type: v.literal("over"), winner: v.optional(idSchema) }),
]);
export type StoredEvent = v.InferOutput<typeof eventSchema>;

/** An event as it is told, with whatever the reader may know of its secret. */
export type OrdersEvent = Exclude<StoredEvent, { type: "secret" | "attempt" }> | SecretEvent;
