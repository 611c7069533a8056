import * as v from "valibot";
import { idSchema, textSchema, wholeSchema } from "../limits.ts";
import { actionIdsSchema, inchesSchema } from "./profile.ts";

export const coordinateSchema = v.pipe(v.number(), v.finite());

/** A unit's id, or a place in scene units. */
export const targetSchema = v.union([idSchema, v.object({ x: coordinateSchema, y: coordinateSchema })]);

/** How many actions an order of a new battle may cover, and its follow-up as many again. */
export const USUAL_ORDER_LIMIT = 4;

/** A condition that the map can judge. `recoils` and `reached` speak of the order's target. */
export const triggerSchema = v.variant("when", [
  v.object({ when: v.literal("near"), within: inchesSchema }),
  v.object({ when: v.literal("recoils") }),
  v.object({ when: v.literal("reached") }),
  v.object({ when: v.literal("round"), round: wholeSchema(1, 999) }),
]);
export type Trigger = v.InferOutput<typeof triggerSchema>;

const task = { text: textSchema, actions: actionIdsSchema, target: v.optional(targetSchema) };

export const orderSchema = v.object({
  ...task,
  /** With no `trigger`, the general claims that the `condition` is met, and the GM confirms it. */
  followUp: v.optional(v.object({ condition: textSchema, trigger: v.optional(triggerSchema), ...task })),
});
export type Order = v.InferOutput<typeof orderSchema>;
