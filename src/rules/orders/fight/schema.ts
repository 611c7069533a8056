import * as v from "valibot";
import { modifierSchema } from "../../fight/numbers.ts";
import { LIMITS, idSchema, listSchema, nameSchema, wholeSchema } from "../../limits.ts";
import { detail } from "../../records/detail.ts";
import { tileSchema } from "../../tiles/tile.ts";
import { CONDITIONS } from "../chart.ts";
import { positionsSchema } from "../position.ts";

/** From the lightest to the worst. */
export const RESULTS = ["holds", "disordered", "recoils", "loses-base"] as const;
export type Result = (typeof RESULTS)[number];

const mark = v.optional(v.boolean());
const count = wholeSchema(0);
const number = v.number();
const ids = listSchema(idSchema, LIMITS.figures);

/** One part of an aim's modifier: a condition of the chart, or the GM's `ruling`. */
const causeSchema = v.object({ cause: v.picklist([...CONDITIONS, "ruling"]), value: modifierSchema });
export type Cause = v.InferOutput<typeof causeSchema>;

const aimSchema = v.object({
  unit: idSchema,
  target: idSchema,
  modifier: v.optional(modifierSchema),
  /** Left out, it is a shot. */
  melee: detail(v.boolean()),
  causes: detail(listSchema(causeSchema, CONDITIONS.length + 1)),
});
export type Aim = v.InferOutput<typeof aimSchema>;
export const aimsSchema = listSchema(aimSchema, LIMITS.figures);

/** `to` is `from` for a unit that has no room. `friends` stopped it, and are disordered. */
export const recoilSchema = v.object({ unit: idSchema, from: positionsSchema, to: positionsSchema, friends: ids });
export type Recoil = v.InferOutput<typeof recoilSchema>;

/** `total` is `pips` plus the unit's `bonus`, less 1 if it was `disordered`. */
const sum = { pips: number, bonus: number, total: number };

/** Its total also has `modifier` in it, which is the sum of `causes`. */
export const attackSchema = v.object({
  ...sum,
  target: idSchema,
  melee: v.boolean(),
  modifier: number,
  causes: v.array(causeSchema),
});
export type Attack = v.InferOutput<typeof attackSchema>;

export const fateSchema = v.object({
  defense: v.object(sum),
  /** The unit whose attack was the highest. A view leaves out a hidden one. */
  by: v.optional(idSchema),
  margin: number,
  result: v.picklist(RESULTS),
  overruled: mark,
  /** The base that it lost. */
  base: v.optional(idSchema),
  /** That was its last. */
  gone: mark,
  /** It lost the base to a battery, and was not marked as shelled before. */
  shelled: mark,
  recoil: v.optional(recoilSchema),
});
export type Fate = v.InferOutput<typeof fateSchema>;

const fighterSchema = v.object({
  unit: idSchema,
  name: nameSchema,
  side: idSchema,
  /** Near end first. It lies sideways if the unit makes no `attack`. */
  tile: tileSchema,
  /** It was so when the fight began. */
  disordered: mark,
  attack: v.optional(attackSchema),
  /** Left out if nobody aimed at it. */
  fate: v.optional(fateSchema),
});
export type Fighter = v.InferOutput<typeof fighterSchema>;

export const fightSchema = v.object({
  /** The bound that it ended. */
  bound: count,
  round: count,
  /** The double-six sets that its tiles were drawn from. */
  sets: count,
  fighters: listSchema(fighterSchema, LIMITS.figures),
  /** The units that were in good order until a friend recoiled into them. */
  jostled: v.optional(ids),
});
export type Fight = v.InferOutput<typeof fightSchema>;

export const keptTilesSchema = listSchema(
  v.object({ bound: count, sets: wholeSchema(1, LIMITS.figures), tiles: v.record(idSchema, tileSchema) }),
  LIMITS.steps,
);
export type KeptTiles = v.InferOutput<typeof keptTilesSchema>[number];

/** An army has `lost` so many of its `bases`, and breaks when that is `breaksAt`. */
export const armySchema = v.object({ side: idSchema, bases: count, lost: count, breaksAt: count, broken: v.boolean() });
export type Army = v.InferOutput<typeof armySchema>;
