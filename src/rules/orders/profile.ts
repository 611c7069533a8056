import * as v from "valibot";
import { TROOP_TYPE_IDS } from "../forces/troop-types.ts";
import { idSchema, listSchema, nameSchema, wholeSchema } from "../limits.ts";

export const UNIT_CLASSES = ["regular", "irregular", "superior"] as const;
export type UnitClass = (typeof UNIT_CLASSES)[number];
export const classSchema = v.picklist(UNIT_CLASSES);

export type TroopType = (typeof TROOP_TYPE_IDS)[number];
export const troopTypeSchema = v.picklist(TROOP_TYPE_IDS);

/** Added to the pips of a tile in a fight. */
export const bonusSchema = wholeSchema(-20, 20);

export const MOST_ACTIONS = 100;
export const actionIdsSchema = listSchema(idSchema, MOST_ACTIONS);

/** Moves and ranges are inches of the wargames table. The game's scale turns them into scene units. */
export const inchesSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(100_000));

/** What a token's `flags.dominoes.unit` holds. Tokens of one side, command and unit name are the bases of one unit. */
export const unitProfileSchema = v.object({
  /** Blank for the side's main body. */
  command: v.optional(nameSchema, ""),
  /** Blank for a unit of this one token, under the token's name. */
  unit: v.optional(nameSchema, ""),
  class: v.optional(classSchema, "regular"),
  move: v.optional(inchesSchema, 4),
  /** Shooting range, 0 for troops that do not shoot. */
  range: v.optional(inchesSchema, 0),
  artillery: v.optional(v.boolean(), false),
  /** Ids of national tactics, which are their names in lower case. One that the chart lacks is added to it. */
  tactics: v.optional(actionIdsSchema, () => []),
  /** The preset that the other fields were filled from. They, and not the type, decide play. */
  type: v.optional(troopTypeSchema),
  /** Left out, each is 0. */
  attack: v.optional(bonusSchema),
  defense: v.optional(bonusSchema),
  /** The general of its command is with this unit. */
  general: v.optional(v.boolean()),
});
export type UnitProfile = v.InferOutput<typeof unitProfileSchema>;

export const PLAIN_UNIT: UnitProfile = v.parse(unitProfileSchema, {});
