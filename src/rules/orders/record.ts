import * as v from "valibot";
import { LIMITS, listSchema } from "../limits.ts";
import { detail } from "../records/detail.ts";
import { actionIdsSchema } from "./profile.ts";
import { optionsSchema, sidesSchema } from "./state.ts";
import { recordedFormationsSchema, recordedUnitSchema, stepSchema } from "./steps.ts";

export const recordSchema = v.object({
  format: v.literal(1),
  game: v.literal("orders"),
  options: v.optional(optionsSchema, {}),
  sides: detail(sidesSchema),
  commands: recordedFormationsSchema,
  units: v.pipe(
    listSchema(
      v.object({
        ...recordedUnitSchema.entries,
        /** Their ids, or how many they are. */
        bases: v.optional(v.union([v.number(), recordedUnitSchema.entries.bases]), () => []),
        orders: v.optional(actionIdsSchema, () => []),
        engaged: v.optional(v.boolean(), false),
      }),
      LIMITS.figures,
    ),
    v.check((units) => new Set(units.map(({ id }) => id)).size === units.length, "two units have one id"),
  ),
  steps: listSchema(stepSchema, LIMITS.steps),
});
