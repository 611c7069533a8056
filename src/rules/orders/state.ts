import * as v from "valibot";
import { levelSchema } from "../conduct.ts";
import { breakAtSchema, modifierSchema } from "../fight/numbers.ts";
import { mapSchema, placeSchema } from "../geometry/map.ts";
import { LIMITS, idSchema, listSchema, nameSchema, wholeSchema } from "../limits.ts";
import { sideSchema } from "../side.ts";
import { tileSchema } from "../tiles/tile.ts";
import { ALLOWANCES, STANDARD_CHART, chartSchema, percentSchema } from "./chart.ts";
import { fightSchema, keptTilesSchema } from "./fight/schema.ts";
import { coordinateSchema, orderSchema } from "./order.ts";
import { positionsSchema, type Position } from "./position.ts";
import { MOST_ACTIONS, actionIdsSchema, bonusSchema, classSchema, inchesSchema, troopTypeSchema } from "./profile.ts";

export { positionsSchema, type Position };

export const PIP_SOURCES = ["tile", "die", "typed"] as const;
/** What a record or a saved battle may hold. */
export const MOST_PIPS = 99;
export const pipsSchema = wholeSchema(0, MOST_PIPS);
export const countSchema = wholeSchema(0);
export const idsSchema = listSchema(idSchema, LIMITS.figures);

/** A flag that is left out while it is false. */
const mark = v.optional(v.boolean());

/** An `auto` side is run by the module, as well as its `level` says. */
const seatSchema = v.object({ ...sideSchema.entries, auto: mark, level: v.optional(levelSchema) });
export type Seat = v.InferOutput<typeof seatSchema>;
export const sidesSchema = listSchema(seatSchema, LIMITS.sides);

/** Stands for the side of a unit where nothing tells it, as in a record that has no sides. */
export const UNKNOWN_SIDE = "?";

export const optionsSchema = v.object({
  pips: v.optional(v.picklist(PIP_SOURCES), "tile"),
  /** Scene units to one inch of the wargames table. */
  scale: v.optional(v.pipe(coordinateSchema, v.gtValue(0)), 1),
  chart: v.optional(chartSchema, STANDARD_CHART),
  /** Whether the combat tracker follows the battle. */
  tracker: v.optional(v.boolean(), true),
  /** Whether each bound ends with a fight. Without it, combat is left to the players' own rules. */
  fights: mark,
  /** The share of its bases whose loss breaks an army. Left out, it is a third. */
  breakAt: v.optional(breakAtSchema),
  /** The most actions that an order may cover, and its follow-up as many again. Left out, there is no limit. */
  orderLimit: v.optional(wholeSchema(1, MOST_ACTIONS)),
});
export type Options = v.InferOutput<typeof optionsSchema>;

export const drawSchema = v.object({ pips: pipsSchema, tile: v.optional(tileSchema) });
export type Draw = v.InferOutput<typeof drawSchema>;

/** Why an attempt has its cost and its chance. */
const REASONS = ["free", "superior", "ordered", "engaged", "extra", "reaction", "facing", "decree", "afresh"] as const;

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
const groundsSchema = v.object({
  why: v.picklist(["clear", "radius", "shelled", "nearShelled", "cover", "override"]),
  by: v.optional(idSchema),
});
export type Grounds = v.InferOutput<typeof groundsSchema>;

/** What the set-up says of a unit. */
export const enlistmentSchema = v.object({
  id: idSchema,
  name: nameSchema,
  /** It is one base with no unit name, and goes by whatever its token is called. */
  nameless: mark,
  side: idSchema,
  /** Its formation's id. */
  command: idSchema,
  /** Combatant ids. */
  bases: idsSchema,
  class: classSchema,
  move: inchesSchema,
  range: inchesSchema,
  artillery: mark,
  tactics: actionIdsSchema,
  type: v.optional(troopTypeSchema),
  /** Added to the pips in a fight. Left out, each is 0. */
  attack: v.optional(bonusSchema),
  defense: v.optional(bonusSchema),
  /** The general of its formation is with its first base. */
  general: mark,
});
export type Enlistment = v.InferOutput<typeof enlistmentSchema>;

/** What the map says of a unit. */
export const statusSchema = v.object({
  /** Every base is defeated or gone. The unit stays, so that it can be brought back and its orders published. */
  lost: mark,
  /** The GM has hidden every base. It is kept here so that a unit deleted while hidden stays unnamed. */
  hidden: mark,
  /** The bases that the GM has hidden. */
  hiddenBases: v.optional(idsSchema),
  /** With fights: the bases that the GM has marked defeated, which count as lost. */
  defeated: v.optional(idsSchema),
  /** With fights: the bases that were deleted while they stood, which count as never having been there. */
  absent: v.optional(idsSchema),
  grounds: groundsSchema,
  /** It stands in a cover area. */
  sheltered: mark,
  /** An enemy on its flank or rear that it has yet to face. A view leaves out the id of a hidden one. */
  contact: v.optional(v.object({ by: v.optional(idSchema), arc: v.picklist(["flank", "rear"]) })),
  /** The enemies that were in contact at its last facing test, and still are. */
  faced: v.optional(idsSchema),
});
export type Status = v.InferOutput<typeof statusSchema>;

/** What its completed actions mean for a fight. A battle without fights has none of it. */
const bearingSchema = v.object({
  disordered: mark,
  /** Both last until the bound's fight. */
  charged: mark,
  shoots: mark,
  /** The national tactic that it stands in, until it completes an action that moves or reforms it. */
  tactic: v.optional(idSchema),
});
export type Bearing = v.InferOutput<typeof bearingSchema>;

const unitSchema = v.object({
  ...bearingSchema.entries,
  ...enlistmentSchema.entries,
  ...statusSchema.entries,
  /** The name that the user gave it, if `name` has a number or a letter to tell it from its namesakes. */
  given: v.optional(nameSchema),
  engaged: v.boolean(),
  override: v.optional(v.boolean()),
  cover: mark,
  /** Artillery casualties are `fresh` until the unit's next bound begins, and `fading` until it ends. */
  shelled: v.optional(v.picklist(["fresh", "fading"])),

  /** The bases that it has lost in fights, in that order. They stay in `bases`. */
  fallen: v.optional(idsSchema),
  /** Its army broke while others fight on. */
  fled: mark,
  /** These four are for the coming fight: the enemy that its general chose, and what the GM adds to its attack. */
  target: v.optional(idSchema),
  modifier: v.optional(modifierSchema),
  /** It failed its facing test. */
  unready: mark,
  /** The enemies that it has turned to face, which still count as on its flank. */
  flankedBy: v.optional(idsSchema),

  /** Actions completed in its latest bound. */
  done: countSchema,
  freeUsed: mark,
  failed: mark,
  /** What its latest action lets it move, and from where. */
  march: v.optional(v.object({ allowance: v.picklist(ALLOWANCES), from: positionsSchema })),
  /** Its latest attempt in this bound, with what the GM needs to reverse it. */
  last: v.optional(v.object({ ...attemptSchema.entries, hadFailed: mark, bearing: v.optional(bearingSchema) })),
  /** Rolls that were seen and then undone. Its next tests use them. */
  kept: v.optional(v.array(percentSchema)),
});
/** A unit as the state has it, without its secrets. */
export type PublicUnit = v.InferOutput<typeof unitSchema>;

const unitSecretsSchema = v.object({
  order: v.optional(orderSchema),
  /** The follow-up has taken over. `order` stays as written, or the size of that change would give it away. */
  followed: mark,
  /** Its general says that the order's condition is met. */
  claimed: mark,
  /** Goes up with each attempt, a free order too, so that a command names the attempt that it means to be. */
  serial: v.optional(countSchema),
  /** What it would have if the GM reversed its last attempt, while that is a change of orders. */
  otherOrder: v.optional(orderSchema),
  /** Its orders have changed in secret since that attempt, which can therefore no longer be reversed. */
  superseded: mark,
  /** Its orders were lost with their key, so its next ones cost nothing and need no test. */
  afresh: mark,
});
export type UnitSecrets = v.InferOutput<typeof unitSecretsSchema>;

/** A unit as its own general knows it. */
export interface Unit extends PublicUnit, Pick<UnitSecrets, "order" | "claimed" | "afresh"> {
  serial: number;
}

export const formationNameSchema = v.object({ id: idSchema, name: nameSchema, side: idSchema });
export type FormationName = v.InferOutput<typeof formationNameSchema>;

const formationSchema = v.object({
  ...formationNameSchema.entries,
  pips: pipsSchema,
  /** It is this formation's bound. */
  active: mark,
  /** Its pips have yet to be typed. */
  awaited: mark,
  /** Draws that were seen and then undone. Its next bounds use them. */
  kept: v.optional(v.array(drawSchema)),
});
/** The units under one general. Players, stored keys and records call it a command. */
export type Formation = v.InferOutput<typeof formationSchema>;

/** A unit or a formation that has left the armies, for the log that still speaks of it. */
const formerSchema = v.object({ id: idSchema, name: nameSchema, side: idSchema, hidden: mark });
export type Former = v.InferOutput<typeof formerSchema>;
export const MOST_FORMER = 2 * LIMITS.figures;

export const stateSchema = v.pipe(
  v.object({
    options: optionsSchema,
    sides: sidesSchema,
    commands: listSchema(formationSchema, LIMITS.figures),
    units: listSchema(unitSchema, LIMITS.figures),
    /** By side, then by unit. */
    secret: v.record(idSchema, v.record(idSchema, unitSecretsSchema)),
    /** The sides that have a briefing; and by side, what it alone is told. No command, step or event holds that. */
    briefed: v.optional(idsSchema),
    briefings: v.optional(v.record(idSchema, v.string())),
    map: v.optional(mapSchema),
    /** The bases that are on the map, by combatant id. These are for drawing the battle, and no rule reads them. */
    places: v.record(idSchema, placeSchema),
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
    /** The latest fight, whose tiles lie on the table. */
    fight: v.optional(fightSchema),
    /** Tiles that were seen and then undone. The fights of those bounds use them. */
    keptTiles: v.optional(keptTilesSchema),
    /** The sides whose armies have broken. */
    broken: v.optional(idsSchema),
    over: mark,
    /** It was a fight that ended the battle, and the GM may still overrule its results. */
    decided: mark,
    winner: v.optional(idSchema),
  }),
  v.check(({ units, commands }) => {
    const known = new Set(commands.map(({ id }) => id));
    return units.every((unit) => known.has(unit.command));
  }, "a unit belongs to no command"),
);
export type OrdersState = v.InferOutput<typeof stateSchema>;

export function byId<T extends { id: string }>(items: readonly T[], id: string | undefined): T | undefined {
  return items.find((item) => item.id === id);
}

export function formationOf({ commands }: Pick<OrdersState, "commands">, unit: PublicUnit): Formation {
  const formation = byId(commands, unit.command);
  if (!formation) throw new RangeError("a unit belongs to no command");
  return formation;
}

export function emptyState(options: Options, sides: Seat[]): OrdersState {
  return { options, sides, commands: [], units: [], secret: {}, places: {}, round: 0, bound: 0, acted: [] };
}

/** The side whose bound comes next. One with no units left is passed over. */
export function nextSide({ sides, side, units }: OrdersState): Seat | undefined {
  const after = sides.findIndex(({ id }) => id === side) + 1;
  const inTurn = [...sides.slice(after), ...sides.slice(0, after)];
  return inTurn.find(({ id }) => units.some((unit) => unit.side === id && !unit.lost));
}

/** The formations that have a unit left. */
export function standingFormations({ commands, units }: OrdersState): Formation[] {
  const standing = new Set(units.filter(({ lost }) => !lost).map(({ command }) => command));
  return commands.filter(({ id }) => standing.has(id));
}
