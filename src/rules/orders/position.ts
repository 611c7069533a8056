import * as v from "valibot";
import { LIMITS, idSchema, listSchema } from "../limits.ts";
import { coordinateSchema } from "./order.ts";

/** Where bases stand as the rules measure it: their centers in scene units, by combatant id. */
export const positionsSchema = listSchema(
  v.object({
    id: idSchema,
    x: coordinateSchema,
    y: coordinateSchema,
    rotation: coordinateSchema,
    elevation: v.optional(coordinateSchema),
    level: v.optional(idSchema),
  }),
  LIMITS.figures,
);
export type Position = v.InferOutput<typeof positionsSchema>[number];
