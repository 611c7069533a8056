import * as v from "valibot";
import type { Draft } from "../draft.ts";
import { modifierSchema } from "../fight/numbers.ts";
import { mapSchema, placeSchema } from "../geometry/map.ts";
import { LIMITS, idSchema, listSchema, nameSchema, textSchema } from "../limits.ts";
import { detail } from "../records/detail.ts";
import { tileSchema } from "../tiles/tile.ts";
import { chartSchema, percentSchema } from "./chart.ts";
import { RULINGS, type StoredEvent } from "./events.ts";
import { RESULTS, aimsSchema, keptTilesSchema, recoilSchema } from "./fight/schema.ts";
import { targetSchema, triggerSchema, type Order } from "./order.ts";
import { actionIdsSchema, inchesSchema, troopTypeSchema } from "./profile.ts";
import {
  UNKNOWN_SIDE,
  drawSchema,
  enlistmentSchema,
  formationNameSchema,
  idsSchema,
  optionsSchema,
  positionsSchema,
  sidesSchema,
  statusSchema,
  type OrdersState,
  type PublicUnit,
} from "./state.ts";

/** A `detail` that a state cannot do without. */
function detailOr<Output>(
  schema: v.GenericSchema<unknown, Output>,
  blank: Output,
): v.SchemaWithFallback<typeof schema, () => Output> {
  return v.fallback(schema, () => blank);
}

export const recordedUnitSchema = v.object({
  ...enlistmentSchema.entries,
  tactics: v.optional(actionIdsSchema, () => []),
  name: detailOr(nameSchema, ""),
  nameless: detail(v.boolean()),
  side: detailOr(idSchema, UNKNOWN_SIDE),
  bases: detailOr(idsSchema, []),
  move: detailOr(inchesSchema, 0),
  range: detailOr(inchesSchema, 0),
  artillery: detail(v.boolean()),
  type: detail(troopTypeSchema),
  general: detail(v.boolean()),
});
export const recordedFormationsSchema = detail(listSchema(formationNameSchema, LIMITS.figures));

const unit = idSchema;
/** A number out of range is a step that breaks the rules, so `apply` checks it and the replay names the step. */
const roll = v.optional(v.number());
/** Where the unit's bases stood. */
const from = detail(positionsSchema);

export const stepSchema = v.variant("do", [
  v.object({
    do: v.literal("bound"),
    pips: v.record(idSchema, v.number()),
    side: detail(idSchema),
    tiles: detail(v.record(idSchema, tileSchema)),
    /** The combatant that the tracker goes to. */
    base: detail(idSchema),
  }),
  v.object({ do: v.literal("engage"), unit, engaged: v.boolean() }),
  /** `ordered` says whether the unit's orders covered it, where that counts. It holds even if those have been lost. */
  v.object({
    do: v.literal("act"),
    unit,
    action: idSchema,
    roll,
    ordered: detail(v.boolean()),
    base: detail(idSchema),
    from,
  }),
  v.object({
    do: v.literal("order"),
    unit,
    actions: actionIdsSchema,
    then: v.optional(actionIdsSchema),
    decree: v.optional(v.boolean()),
    roll,
    text: detail(textSchema),
    target: detail(targetSchema),
    condition: detail(textSchema),
    trigger: detail(triggerSchema),
    thenText: detail(textSchema),
    thenTarget: detail(targetSchema),
  }),
  /** What everyone saw of a paid change of orders. A record has it only where the orders have been lost. */
  v.object({ do: v.literal("dispatch"), unit, chance: percentSchema, roll }),
  /** It names the side's units, since a record that the first release began has no sides. */
  v.object({ do: v.literal("afresh"), side: idSchema, units: idsSchema }),
  v.object({ do: v.literal("claim"), unit, claimed: v.boolean() }),
  /** The GM confirmed it, unless an earlier release says that it was `noticed` on the map. */
  v.object({ do: v.literal("condition"), unit, noticed: detail(v.boolean()) }),
  /** The map met the conditions of these units of one side. */
  v.object({ do: v.literal("noticed"), side: idSchema, units: idsSchema }),
  v.object({ do: v.literal("face"), unit, roll, from, faced: detail(idsSchema) }),
  v.object({ do: v.literal("aim"), unit, target: idSchema }),
  v.object({ do: v.literal("modifier"), unit, modifier: modifierSchema }),
  v.object({
    do: v.literal("fight"),
    aims: aimsSchema,
    tiles: v.record(idSchema, tileSchema),
    /** By unit, the base that it loses. Left out, it is its last. */
    falls: v.optional(v.record(idSchema, idSchema)),
    recoils: v.optional(listSchema(recoilSchema, LIMITS.figures)),
  }),
  v.object({
    do: v.literal("result"),
    unit,
    result: v.picklist(RESULTS),
    falls: v.optional(idSchema),
    recoil: v.optional(recoilSchema),
  }),
  v.object({ do: v.literal("disorder"), unit, disordered: v.boolean() }),
  v.object({ do: v.literal("base"), unit, base: idSchema, fallen: v.boolean() }),
  /** The units of these sides, and no others, have left the field. */
  v.object({ do: v.literal("rout"), sides: idsSchema }),
  v.object({ do: v.literal("pips"), command: idSchema, pips: v.number() }),
  v.object({ do: v.literal("reverse"), unit, from }),
  v.object({ do: v.literal("refresh"), unit }),
  v.object({ do: v.literal("rule"), unit, ruling: v.picklist(RULINGS) }),
  v.object({ do: v.literal("chart"), chart: chartSchema }),
  v.object({ do: v.literal("options"), options: v.omit(optionsSchema, ["chart"]) }),
  v.object({ do: v.literal("sides"), sides: sidesSchema }),
  v.object({
    do: v.literal("muster"),
    /** Those that are new or changed. */
    units: listSchema(recordedUnitSchema, LIMITS.figures),
    remove: idsSchema,
    active: idsSchema,
    /** Those that are new. */
    commands: recordedFormationsSchema,
    /** The ids of all units, if they are no longer in the order in which they joined. */
    sequence: detail(idsSchema),
  }),
  v.object({ do: v.literal("waiting"), bases: idsSchema }),
  v.object({
    do: v.literal("status"),
    unit,
    name: v.optional(nameSchema),
    given: v.optional(nameSchema),
    ...statusSchema.entries,
  }),
  v.object({ do: v.literal("map"), map: mapSchema }),
  v.object({ do: v.literal("place"), places: v.record(idSchema, placeSchema), gone: v.optional(idsSchema) }),
  v.object({
    do: v.literal("keep"),
    rolls: v.record(idSchema, listSchema(percentSchema, LIMITS.steps)),
    draws: v.record(idSchema, listSchema(drawSchema, LIMITS.steps)),
    tiles: v.optional(keptTilesSchema),
  }),
  v.object({ do: v.literal("end"), winner: v.optional(idSchema) }),
]);
export type OrdersStep = v.InferOutput<typeof stepSchema>;
export type StepTo<Do extends OrdersStep["do"]> = Extract<OrdersStep, { do: Do }>;

/** Holds one step, under its side's id. */
interface SecretStep {
  do: "secret";
  secret: Record<string, OrdersStep>;
}
/** A step that stands in for the one under its `secret`, should that be lost. */
type CoverStep = StepTo<"dispatch"> & Pick<SecretStep, "secret">;
export type StoredStep = OrdersStep | SecretStep | CoverStep;

export type OrdersDraft = Draft<OrdersState, StoredStep, StoredEvent>;

export function secretStep({ side }: Pick<PublicUnit, "side">, step: OrdersStep): SecretStep {
  return { do: "secret", secret: { [side]: step } };
}

export function openStep(step: StoredStep): OrdersStep {
  if (!("secret" in step)) return step;
  const { secret, ...cover } = step;
  const [inner] = Object.values(secret);
  if (inner) return inner;
  if (cover.do === "secret") throw new RangeError("a secret step is empty");
  return cover;
}

type OrderFields = Omit<StepTo<"order">, "do" | "unit" | "decree" | "roll">;

export function fieldsOfOrder({ text, actions, target, followUp }: Order): OrderFields {
  if (!followUp) return { actions, text, target };
  const { condition, trigger, actions: then, text: thenText, target: thenTarget } = followUp;
  return { actions, text, target, condition, trigger, then, thenText, thenTarget };
}

export function orderOf({ text = "", actions, target, condition = "", trigger, then, ...rest }: OrderFields): Order {
  const followUp = then && { condition, trigger, text: rest.thenText ?? "", actions: then, target: rest.thenTarget };
  return { text, actions, target, followUp };
}
