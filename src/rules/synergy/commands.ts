import * as v from "valibot";
import { idSchema, listSchema, nameSchema, textSchema, wholeSchema } from "../limits.ts";
import { tileSchema } from "../tiles/tile.ts";
import { ENDINGS, MOST_CALLED, questionSchema } from "./call.ts";
import { rollModeSchema } from "./privacy.ts";
import { CARRIES, edgeSchema, MOST_SEATS, optionsSchema, pipsSchema, speakerSchema } from "./state.ts";
import { bonesSchema, modifierSchema } from "./steps.ts";

/** Whose roll it is, and how many plays they had made when they clicked. */
const seat = { user: idSchema, plays: wholeSchema(0) };

const roll = {
  modifier: v.optional(modifierSchema, 0),
  /** The name of the modifier, such as "Stealth". */
  label: v.optional(nameSchema, ""),
  speaker: v.optional(speakerSchema, {}),
  mode: v.optional(rollModeSchema),
};

export const commandSchema = v.variant("do", [
  v.object({ do: v.literal("draw"), ...seat, edge: v.optional(edgeSchema, "normal") }),
  v.object({
    do: v.literal("play"),
    ...seat,
    ...roll,
    tile: tileSchema,
    /** `first` is refused if someone else has started the chain meanwhile. */
    to: v.union([v.picklist(["first", "loose"]), v.object({ on: idSchema, end: pipsSchema })]),
    /** Dice were thrown for the modifier. */
    rolled: v.optional(v.boolean(), false),
    carry: v.optional(v.boolean(), false),
    /** The tile is the d20 of a roll that a character sheet is making now. */
    sheet: v.optional(v.boolean()),
  }),
  v.object({ do: v.literal("carry"), user: idSchema, play: idSchema, carry: v.picklist(CARRIES) }),
  v.object({ do: v.literal("shatter"), bone: idSchema, keep: v.optional(idSchema), ...roll }),
  v.object({
    do: v.literal("cascade"),
    bones: bonesSchema,
    keep: v.optional(idSchema),
    text: v.optional(textSchema, ""),
  }),
  /** `bone` is any tile of the chain that is meant, so that a late click does not clear the next one. */
  v.object({ do: v.literal("clear"), bone: idSchema, reason: v.optional(v.picklist(["gm", "combat"]), "gm") }),
  v.object({
    do: v.literal("deal"),
    deals: wholeSchema(0),
    users: listSchema(idSchema, MOST_SEATS),
    /** For a latecomer: the other players keep their hands. */
    late: v.optional(v.boolean(), false),
  }),
  v.object({
    do: v.literal("call"),
    /** The id of the call before it, so that a second click makes no second call. */
    after: v.nullable(idSchema),
    question: questionSchema,
    party: listSchema(v.object({ user: idSchema, speaker: v.optional(speakerSchema, {}) }), MOST_CALLED),
  }),
  /** The total that a sheet made of a play. Any other play answers a call by bearing its name. */
  v.object({ do: v.literal("answer"), user: idSchema, call: idSchema, play: idSchema, total: modifierSchema }),
  v.object({ do: v.literal("excuse"), call: idSchema, who: idSchema }),
  v.object({ do: v.literal("endCall"), call: idSchema, as: v.picklist(ENDINGS) }),
  v.object({ do: v.literal("return"), ...seat }),
  v.object({ do: v.literal("stakes"), from: wholeSchema(0), stakes: wholeSchema(0, 1_000_000) }),
  v.object({ do: v.literal("options"), options: optionsSchema }),
]);
export type Command = v.InferOutput<typeof commandSchema>;
export type CommandOf<Name> = Extract<Command, { do: Name }>;
