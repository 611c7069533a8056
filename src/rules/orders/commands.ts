import * as v from "valibot";
import { modifierSchema } from "../fight/numbers.ts";
import { pointSchema } from "../geometry/map.ts";
import { LIMITS, idSchema, listSchema, wholeSchema } from "../limits.ts";
import { RULINGS } from "./events.ts";
import { RESULTS } from "./fight/schema.ts";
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
  /** The attempt and the move in one, for a unit or a group. `cost` is the most that the sender will pay in all. */
  v.object({
    do: v.literal("maneuver"),
    bound: countSchema,
    units: listSchema(v.object(turn), LIMITS.figures),
    action: idSchema,
    cost: wholeSchema(0, LIMITS.figures),
    goal: v.optional(pointSchema),
    angle: v.optional(v.pipe(v.number(), v.minValue(-360), v.maxValue(360))),
    target: v.optional(idSchema),
  }),
  v.object({
    do: v.literal("order"),
    ...turn,
    order: orderSchema,
    cost,
    decree: v.optional(v.boolean()),
    /** The decree is part of the set-up, which undo does not reach into. */
    drafted: v.optional(v.boolean()),
  }),
  v.object({ do: v.literal("face"), ...turn }),
  v.object({ do: v.literal("claim"), ...turn }),
  v.object({ do: v.literal("condition"), ...turn, met: v.boolean() }),
  v.object({ do: v.literal("reverse"), ...turn }),
  v.object({ do: v.literal("rule"), unit: idSchema, ruling: v.picklist(RULINGS) }),
  /** A general chooses whom a unit aims at in the fight that ends this bound. */
  v.object({ do: v.literal("aim"), unit: idSchema, bound: countSchema, target: idSchema }),
  /** The GM adds to a unit's attack in that fight. */
  v.object({ do: v.literal("modifier"), unit: idSchema, bound: countSchema, modifier: modifierSchema }),
  /** The GM changes a unit's result in the latest fight, which ended bound number `bound`. */
  v.object({ do: v.literal("result"), unit: idSchema, bound: countSchema, result: v.picklist(RESULTS) }),
  v.object({ do: v.literal("disorder"), unit: idSchema, disordered: v.boolean() }),
  /** The GM takes a base from a unit, or gives one back. Unless it is named, the rules pick it. */
  v.object({ do: v.literal("base"), unit: idSchema, fallen: v.boolean(), base: v.optional(idSchema) }),
  v.object({ do: v.literal("muster"), setup: v.omit(setupSchema, ["briefings"]) }),
  v.object({ do: v.literal("survey") }),
  v.object({ do: v.literal("end"), winner: v.optional(idSchema) }),
]);
export type OrdersCommand = v.InferOutput<typeof commandSchema>;
export type CommandTo<Do extends OrdersCommand["do"]> = Extract<OrdersCommand, { do: Do }>;
