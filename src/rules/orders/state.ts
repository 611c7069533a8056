import * as v from "valibot";
import { LIMITS, idSchema, listSchema, nameSchema, wholeSchema } from "../limits.ts";
import { sideSchema } from "../side.ts";
import { tileSchema } from "../tiles/tile.ts";
import { ALLOWANCES, STANDARD_CHART, chartSchema, percentSchema } from "./chart.ts";
import { coordinateSchema, orderSchema } from "./order.ts";
import { actionIdsSchema, classSchema, inchesSchema } from "./profile.ts";

export const PIP_SOURCES = ["tile", "die", "typed"] as const;
/** What a record or a saved battle may hold. */
export const MOST_PIPS = 99;
export const pipsSchema = wholeSchema(0, MOST_PIPS);
export const countSchema = wholeSchema(0);
export const idsSchema = listSchema(idSchema, LIMITS.figures);
export const sidesSchema = listSchema(sideSchema, LIMITS.sides);

/** A flag that is left out while it is false, since the state is written whole at each command. */
const mark = v.optional(v.boolean());

export const optionsSchema = v.object({
  pips: v.optional(v.picklist(PIP_SOURCES), "tile"),
  /** Scene units to one inch of the wargames table. */
  scale: v.optional(v.pipe(coordinateSchema, v.gtValue(0)), 1),
  chart: v.optional(chartSchema, STANDARD_CHART),
  /** Whether the combat tracker follows the battle. */
  tracker: v.optional(v.boolean(), true),
});
export type Options = v.InferOutput<typeof optionsSchema>;

/** Where bases stand: their centers in scene units, by combatant id. */
export const placesSchema = listSchema(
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
export type Place = v.InferOutput<typeof placesSchema>[number];

export const drawSchema = v.object({ pips: pipsSchema, tile: v.optional(tileSchema) });
export type Draw = v.InferOutput<typeof drawSchema>;

/** Why an attempt has its cost and its chance. */
const REASONS = ["free", "superior", "ordered", "engaged", "extra", "reaction", "facing", "decree"] as const;

export const attemptSchema = v.object({
  kind: v.picklist(["act", "order", "face"]),
  action: v.optional(idSchema),
  cost: wholeSchema(0, 1),
  chance: percentSchema,
  reason: v.picklist(REASONS),
  roll: v.optional(percentSchema),
  success: v.boolean(),
});
export type Attempt = v.InferOutput<typeof attemptSchema>;

/** Why a unit is engaged or free. `by` is the enemy whose radius it is in, or the friend that was shelled. */
export const groundsSchema = v.object({
  why: v.picklist(["clear", "radius", "shelled", "nearShelled", "cover", "override"]),
  by: v.optional(idSchema),
});
export type Grounds = v.InferOutput<typeof groundsSchema>;

const unitSchema = v.object({
  id: idSchema,
  name: nameSchema,
  /** It is one base with no unit name, and goes by whatever its token is called. */
  nameless: mark,
  side: idSchema,
  command: idSchema,
  /** Combatant ids. */
  bases: idsSchema,
  class: classSchema,
  move: inchesSchema,
  range: inchesSchema,
  artillery: mark,
  tactics: actionIdsSchema,
  /** Every base is defeated or gone. The unit stays, so that it can be brought back and its orders published. */
  lost: mark,
  /** The GM has hidden every base. It is kept here so that a unit deleted while hidden stays unnamed. */
  hidden: mark,
  /** The bases that the GM has hidden. */
  hiddenBases: v.optional(idsSchema),

  engaged: v.boolean(),
  grounds: groundsSchema,
  override: v.optional(v.boolean()),
  cover: mark,
  /** Artillery casualties are `fresh` until the unit's next bound begins, and `fading` until it ends. */
  shelled: v.optional(v.picklist(["fresh", "fading"])),
  /** An enemy on its flank or rear that it has yet to face. A view leaves out the id of a hidden one. */
  contact: v.optional(v.object({ by: v.optional(idSchema), arc: v.picklist(["flank", "rear"]) })),
  /** The enemies that were in contact at its last facing test, and still are. */
  faced: v.optional(idsSchema),

  order: v.optional(orderSchema),
  /** Its general says that the order's condition is met. */
  claimed: mark,

  /** Goes up with each attempt, so that a command names the attempt that it means to be. */
  serial: countSchema,
  /** Actions completed in its latest bound. */
  done: countSchema,
  freeUsed: mark,
  failed: mark,
  /** What its latest action lets it move, and from where. */
  march: v.optional(v.object({ allowance: v.picklist(ALLOWANCES), from: placesSchema })),
  /** Its latest attempt in this bound, with what the GM needs to reverse it. */
  last: v.optional(v.object({ ...attemptSchema.entries, hadFailed: mark, otherOrder: v.optional(orderSchema) })),
  /** Rolls that were seen and then undone. Its next tests use them. */
  kept: v.optional(v.array(percentSchema)),
});
export type Unit = v.InferOutput<typeof unitSchema>;

const commandSchema = v.object({
  id: idSchema,
  name: nameSchema,
  side: idSchema,
  pips: pipsSchema,
  /** It is this command's bound. */
  active: mark,
  /** Its pips have yet to be typed. */
  awaited: mark,
  /** Draws that were seen and then undone. Its next bounds use them. */
  kept: v.optional(v.array(drawSchema)),
});
/** The units under one general. What a user asks of the referee is an `OrdersCommand`. */
export type Command = v.InferOutput<typeof commandSchema>;

/** A unit or a command that has left the armies, for the log that still speaks of it. */
const formerSchema = v.object({ id: idSchema, name: nameSchema, side: idSchema, hidden: mark });
export type Former = v.InferOutput<typeof formerSchema>;
export const MOST_FORMER = 2 * LIMITS.figures;

export const stateSchema = v.pipe(
  v.object({
    options: optionsSchema,
    sides: sidesSchema,
    commands: listSchema(commandSchema, LIMITS.figures),
    units: listSchema(unitSchema, LIMITS.figures),
    former: v.optional(listSchema(formerSchema, MOST_FORMER)),
    /** Combatants that the GM took out of the armies. They are no latecomers, though they stay in the encounter. */
    dismissed: v.optional(idsSchema),
    /** Latecomers that cannot join for now, and of whom the GM has been told. */
    turnedAway: v.optional(idsSchema),
    /** Both are 0 while the armies deploy. */
    round: countSchema,
    bound: countSchema,
    /** Whose bound it is. */
    side: v.optional(idSchema),
    /** For the tracker: a base of each unit that has had its go in this round. */
    acted: idsSchema,
    over: mark,
    winner: v.optional(idSchema),
  }),
  v.check(({ units, commands }) => {
    const known = new Set(commands.map(({ id }) => id));
    return units.every((unit) => known.has(unit.command));
  }, "a unit belongs to no command"),
);
export type OrdersState = v.InferOutput<typeof stateSchema>;

/** As much of the state as the rules of pips and orders need. A record's replay has no more. */
export type Armies = Pick<OrdersState, "options" | "commands" | "units">;

export function byId<T extends { id: string }>(items: readonly T[], id: string | undefined): T | undefined {
  return items.find((item) => item.id === id);
}

export function commandOf(armies: Armies, unit: Unit): Command {
  const command = byId(armies.commands, unit.command);
  if (!command) throw new RangeError("a unit belongs to no command");
  return command;
}

/** A deep copy for the rules to work on, without the fields that are undefined. */
export function draftOf<T extends object>(state: T): T {
  return JSON.parse(JSON.stringify(state)) as T;
}
