import * as v from "valibot";
import { LIMITS, idSchema, listSchema, wholeSchema } from "../limits.ts";
import { RULINGS } from "./events.ts";
import { setupSchema } from "./setup.ts";
import { orderSchema } from "./order.ts";
import { countSchema, pipsSchema, positionsSchema } from "./state.ts";

/** The unit and its `serial` as the sender saw it. A second click, or a teammate's, then finds it changed. */
const turn = { unit: idSchema, serial: countSchema };
/** Nobody pays a pip for what was shown as free. */
const cost = wholeSchema(0, 1);

export const commandSchema = v.variant("do", [
  /** Ends bound number `bound` and starts the next. The GM may name the side. */
  v.object({ do: v.literal("bound"), bound: countSchema, side: v.optional(idSchema) }),
  /** The rules check the number as it was typed, since they know how many it may be. */
  v.object({ do: v.literal("pips"), bound: countSchema, command: idSchema, was: pipsSchema, pips: v.number() }),
  v.object({ do: v.literal("act"), ...turn, bound: countSchema, action: idSchema, cost }),
  /** Units dragged together take their free Move. `from` is where their bases stood, since the drop has already landed. */
  v.object({
    do: v.literal("march"),
    bound: countSchema,
    units: listSchema(v.object({ ...turn, from: v.optional(positionsSchema) }), LIMITS.figures),
  }),
  v.object({ do: v.literal("order"), ...turn, order: orderSchema, cost, decree: v.optional(v.boolean()) }),
  v.object({ do: v.literal("face"), ...turn }),
  v.object({ do: v.literal("claim"), ...turn }),
  v.object({ do: v.literal("condition"), ...turn, met: v.boolean() }),
  v.object({ do: v.literal("reverse"), ...turn }),
  v.object({ do: v.literal("rule"), unit: idSchema, ruling: v.picklist(RULINGS) }),
  v.object({ do: v.literal("muster"), setup: setupSchema }),
  v.object({ do: v.literal("survey") }),
  v.object({ do: v.literal("end"), winner: v.optional(idSchema) }),
]);
export type OrdersCommand = v.InferOutput<typeof commandSchema>;
export type CommandTo<Do extends OrdersCommand["do"]> = Extract<OrdersCommand, { do: Do }>;
