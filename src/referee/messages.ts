import * as v from "valibot";
import { idSchema, wholeSchema } from "../rules/limits.ts";

const requestSchema = v.object({
  type: v.literal("request"),
  table: idSchema,
  id: idSchema,
  /** The last entry that the sender had seen. A repeat is known only while the log reaches back to it. */
  seen: wholeSchema(0),
  /** In server time. After it no referee takes the request, and its sender is told that it is not confirmed. */
  expires: v.number(),
  /** It comes from the reconciler, not from a person. */
  upkeep: v.optional(v.boolean()),
  /** A GM's tab sends for the opponent, with no more rights than a player of these sides. */
  sides: v.optional(v.array(idSchema)),
  command: v.looseObject({ do: v.string() }),
});

/** A command that is applied needs no reply: its sender sees its entry. */
const replySchema = v.object({
  type: v.literal("reply"),
  table: idSchema,
  id: idSchema,
  refusal: v.optional(
    v.object({
      refused: v.string(),
      data: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
    }),
  ),
});

export const messageSchema = v.variant("type", [requestSchema, replySchema]);
export type Request = v.InferOutput<typeof requestSchema>;
/** On whose behalf a request is sent, if not its user's. */
export type Behalf = Pick<Request, "upkeep" | "sides">;
export type Reply = v.InferOutput<typeof replySchema>;
export type Message = Request | Reply;

/** Commands that the referee decides itself, in any game. */
export const houseCommandSchema = v.variant("do", [
  v.object({ do: v.literal("undo"), entry: wholeSchema(1) }),
  v.object({ do: v.literal("close") }),
  v.object({ do: v.literal("ping") }),
]);
export type HouseCommand = v.InferOutput<typeof houseCommandSchema>;
