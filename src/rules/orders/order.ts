import * as v from "valibot";
import { idSchema, textSchema } from "../limits.ts";
import { actionIdsSchema } from "./profile.ts";

export const coordinateSchema = v.pipe(v.number(), v.finite());

/** A unit's id, or a place in scene units. */
export const targetSchema = v.union([idSchema, v.object({ x: coordinateSchema, y: coordinateSchema })]);

const task = { text: textSchema, actions: actionIdsSchema, target: v.optional(targetSchema) };

export const orderSchema = v.object({
  ...task,
  followUp: v.optional(v.object({ condition: textSchema, ...task })),
});
export type Order = v.InferOutput<typeof orderSchema>;
