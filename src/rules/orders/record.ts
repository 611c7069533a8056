import * as v from "valibot";
import { LIMITS, idSchema, listSchema } from "../limits.ts";
import { chartSchema } from "./chart.ts";
import { actionIdsSchema, classSchema } from "./profile.ts";
import { idsSchema, optionsSchema } from "./state.ts";

const enlistment = {
  id: idSchema,
  command: idSchema,
  class: classSchema,
  tactics: v.optional(actionIdsSchema, () => []),
};
const unit = idSchema;
/** A number out of range is a step that breaks the rules, so the replay checks it and names the step. */
const roll = v.optional(v.number());

const stepSchema = v.variant("do", [
  v.object({ do: v.literal("bound"), pips: v.record(idSchema, v.number()) }),
  v.object({ do: v.literal("engage"), unit, engaged: v.boolean() }),
  v.object({ do: v.literal("act"), unit, action: idSchema, roll }),
  v.object({
    do: v.literal("order"),
    unit,
    actions: actionIdsSchema,
    then: v.optional(actionIdsSchema),
    decree: v.optional(v.boolean()),
    roll,
  }),
  v.object({ do: v.literal("condition"), unit }),
  v.object({ do: v.literal("face"), unit, roll }),
  v.object({ do: v.literal("pips"), command: idSchema, pips: v.number() }),
  v.object({ do: v.literal("reverse"), unit }),
  v.object({ do: v.literal("refresh"), unit }),
  v.object({ do: v.literal("chart"), chart: chartSchema }),
  v.object({
    do: v.literal("muster"),
    units: listSchema(v.object(enlistment), LIMITS.figures),
    remove: idsSchema,
    active: idsSchema,
  }),
]);
export type OrdersStep = v.InferOutput<typeof stepSchema>;

export const recordSchema = v.object({
  format: v.literal(1),
  game: v.literal("orders"),
  options: v.optional(optionsSchema, {}),
  units: v.pipe(
    listSchema(
      v.object({
        ...enlistment,
        orders: v.optional(actionIdsSchema, () => []),
        engaged: v.optional(v.boolean(), false),
      }),
      LIMITS.figures,
    ),
    v.check((units) => new Set(units.map(({ id }) => id)).size === units.length, "two units have one id"),
  ),
  steps: listSchema(stepSchema, LIMITS.steps),
});
