import * as v from "valibot";
import { stanceSchema } from "../conduct.ts";
import { placeSchema, pointSchema } from "../geometry/map.ts";
import { idSchema, LIMITS, listSchema, nameSchema } from "../limits.ts";
import { tileSchema } from "../tiles/tile.ts";
import { pointsSchema, turnSchema } from "./objective.ts";
import { optionsSchema } from "./options.ts";
import { modifierSchema } from "../fight/numbers.ts";
import { distanceSchema, profileSchema } from "./profile.ts";
import {
  count,
  mark,
  ownersSchema,
  positionSchema,
  recruitSchema,
  RESULTS,
  openSeatSchema,
  STATUSES,
} from "./state.ts";

const figure = idSchema;
const side = idSchema;
const figures = v.optional(listSchema(idSchema, LIMITS.figures));

/** Changes made outside the order of play. Each is its own step of the record, and its own event. */
export const amendmentSchemas = [
  /** What the map showed. `sides` are new ones for those who have `joined`, and `hidden` replaces the state's list. */
  v.object({
    do: v.literal("upkeep"),
    deleted: figures,
    defeated: figures,
    revived: figures,
    /** The wounds taken that these figures' hit points now show. */
    sheets: v.optional(listSchema(v.object({ id: figure, wounded: count }), LIMITS.figures)),
    sides: v.optional(listSchema(openSeatSchema, LIMITS.sides)),
    joined: v.optional(listSchema(recruitSchema, LIMITS.figures)),
    hidden: v.optional(v.array(figure)),
    /** The map is being read again after an undo. */
    again: mark,
    renamed: v.optional(listSchema(v.object({ id: figure, name: nameSchema }), LIMITS.figures)),
    owned: v.optional(listSchema(v.object({ id: figure, owners: ownersSchema }), LIMITS.figures)),
  }),
  v.object({ do: v.literal("cover"), figure, cover: v.boolean() }),
  /** `aim` counts the figure's aims from 0. */
  v.object({ do: v.literal("modifier"), figure, aim: count, modifier: modifierSchema }),
  v.object({ do: v.literal("concede"), side }),
  /** The GM names the winners, or a draw with none. */
  v.object({ do: v.literal("end"), winners: listSchema(side, LIMITS.sides) }),
  /** `result` replaces that of the last reveal. `wounded` is the number of wounds taken. */
  v.object({
    do: v.literal("overrule"),
    figure,
    result: v.optional(v.picklist(RESULTS)),
    status: v.optional(v.picklist(STATUSES)),
    wounded: v.optional(count),
  }),
  /** The GM lets a character's death stand. */
  v.object({ do: v.literal("confirm"), figure }),
  /** A profile replaces the old one whole. A `stance` of null is none. */
  v.object({
    do: v.literal("edit"),
    figures: listSchema(
      v.object({
        id: figure,
        side: v.optional(side),
        name: v.optional(nameSchema),
        profile: v.optional(profileSchema),
        character: mark,
        value: v.optional(pointsSchema),
        arrives: v.optional(turnSchema),
        stance: v.optional(v.nullable(stanceSchema)),
      }),
      LIMITS.figures,
    ),
  }),
  /** Replaces the side of that id, or seats a new one last. */
  v.object({ do: v.literal("side"), side: openSeatSchema }),
  v.object({ do: v.literal("options"), options: optionsSchema }),
] as const;
export const amendmentSchema = v.variant("do", amendmentSchemas);
export type Amendment = v.InferOutput<typeof amendmentSchema>;

/** Where figures stand that were put there by no move of the game. */
export const placingSchema = v.object({ do: v.literal("place"), places: v.record(idSchema, placeSchema) });

export const MOST_WAYPOINTS = 10_000;
export const pathSchema = listSchema(pointSchema, MOST_WAYPOINTS);

/** `turn` is the view's. `from` is where the token stood before this command, for undo. */
const activation = { turn: count, figure, from: v.optional(positionSchema) };

export const commandSchema = v.variant("do", [
  /** Puts one of the view's `placing` figures in its zone. `force` is the GM's, and puts it anywhere. */
  v.object({ do: v.literal("deploy"), turn: count, figure, place: placeSchema, force: mark }),
  /** A side has placed its figures. With no `side`, the GM says so for all. */
  v.object({ do: v.literal("ready"), turn: count, side: v.optional(side) }),
  v.object({ do: v.literal("initiative"), turn: count }),
  v.object({ do: v.literal("pick"), ...activation }),
  /**
   * `distance` is all that it has moved in this activation, and `path` the way of its center in this move, from start
   * to end. `force`, here and in an aim, is the GM's override.
   */
  v.object({
    do: v.literal("move"),
    ...activation,
    distance: distanceSchema,
    path: v.optional(pathSchema),
    force: mark,
  }),
  /** `aims` is how many it has made so far. */
  v.object({
    do: v.literal("aim"),
    ...activation,
    aims: count,
    target: figure,
    modifier: v.optional(modifierSchema),
    force: mark,
  }),
  /** Holds fire, stands up, or leaves the other weapons unused. */
  v.object({ do: v.literal("finish"), ...activation }),
  /** Spends the activation on something that the game does not judge, such as a spell. */
  v.object({ do: v.literal("other"), ...activation }),
  /** Answers one of the view's `choices` with one of its tiles. */
  v.object({
    do: v.literal("choose"),
    turn: count,
    side,
    figure: v.optional(figure),
    slot: count,
    tile: tileSchema,
  }),
  /** "The rest of my side holds", or no longer does. */
  v.object({ do: v.literal("hold"), turn: count, side, hold: v.boolean() }),
  /** Takes back an offer to concede. */
  v.object({ do: v.literal("fightOn"), side }),
  v.object({ do: v.literal("reveal"), turn: count }),
  placingSchema,
  ...amendmentSchemas,
]);
export type Command = v.InferOutput<typeof commandSchema>;
export type CommandOf<Tag extends Command["do"]> = Extract<Command, { do: Tag }>;
