import * as v from "valibot";
import type { Step } from "../game.ts";
import { idSchema, nameSchema } from "../limits.ts";
import { orderSchema } from "./order.ts";
import { attemptSchema, countSchema, drawSchema, pipsSchema, placesSchema, type OrdersState } from "./state.ts";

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

export const eventSchema = v.variant("type", [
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
  v.object({
    type: v.literal("attempt"),
    ...about,
    ...attemptSchema.entries,
    /** Secret until the end. */
    order: v.optional(orderSchema),
    /** Where an undo puts the unit back. */
    from: v.optional(placesSchema),
  }),
  v.object({ type: v.literal("reversed"), ...about, ...attemptSchema.entries }),
  v.object({ type: v.literal("ruling"), ...about, ruling: v.picklist(RULINGS) }),
  v.object({ type: v.literal("engaged"), ...about, engaged: v.boolean() }),
  v.object({ type: v.literal("lost"), ...about }),
  /** A new unit, new bases for a unit, or a unit that the GM took out of the armies. */
  v.object({ type: v.picklist(["joined", "reinforced", "removed"]), ...about }),
  /** For the GM alone: a latecomer that may be hidden is named. */
  v.object({ type: v.literal("turnedAway"), name: nameSchema, why: v.picklist(["full", "busy"]) }),
  v.object({ type: v.literal("condition"), ...about, stage: v.picklist(["claimed", "denied", "met"]) }),
  v.object({ type: v.literal("mustered") }),
  /** The tokens are to be put here. */
  v.object({ type: v.literal("placed"), places: placesSchema }),
  /** All orders are open from now on. */
  v.object({ type: v.literal("over"), winner: v.optional(idSchema) }),
]);
export type OrdersEvent = v.InferOutput<typeof eventSchema>;

/** A command in the course of being carried out: a copy of the state to change, and what has come of it so far. */
export interface Draft {
  state: OrdersState;
  events: OrdersEvent[];
  steps: (Step & Record<string, unknown>)[];
}
