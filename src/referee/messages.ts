import * as v from "valibot";
import { idSchema, listSchema, wholeSchema } from "../rules/limits.ts";
import { boxSchema, keySchema } from "./secrets/keys.ts";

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

/** Stands for a command that carries a secret. */
export const sealedCommandSchema = v.object({ do: v.literal("sealed"), ...boxSchema.entries });

export const refusalSchema = v.object({
  refused: v.string(),
  data: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});

/** A command that is applied needs no reply: its sender sees its entry. */
const replySchema = v.object({
  type: v.literal("reply"),
  table: idSchema,
  id: idSchema,
  refusal: v.optional(refusalSchema),
  /** The true refusal of a command that carries a secret. */
  sealed: v.optional(boxSchema),
});

const addressSchema = v.pipe(v.string(), v.maxLength(100));
const MOST_KEYS_ASKED = 1_000;

/** `table` is the keys' scope. `from` and `to` are the public keys of two tabs. */
const keyMessageSchema = v.variant("type", [
  v.object({
    type: v.literal("ask"),
    table: idSchema,
    from: addressSchema,
    keys: listSchema(keySchema.entries.id, MOST_KEYS_ASKED),
  }),
  v.object({ type: v.literal("grant"), table: idSchema, from: addressSchema, to: addressSchema, box: boxSchema }),
  v.object({ type: v.literal("offer"), table: idSchema }),
]);
export type KeyMessage = v.InferOutput<typeof keyMessageSchema>;

export const messageSchema = v.variant("type", [requestSchema, replySchema, keyMessageSchema]);
export type Request = v.InferOutput<typeof requestSchema>;
/** On whose behalf a request is sent, if not its user's. */
export type Behalf = Pick<Request, "upkeep" | "sides">;
export type Reply = v.InferOutput<typeof replySchema>;
export type Message = Request | Reply | KeyMessage;

/** Commands that the referee decides itself, in any game. */
export const houseCommandSchema = v.variant("do", [
  v.object({ do: v.literal("undo"), entry: wholeSchema(1) }),
  v.object({ do: v.literal("close") }),
  v.object({ do: v.literal("ping") }),
  /** The GM gives up a side's secrets whose key is lost. */
  v.object({ do: v.literal("afresh"), side: idSchema }),
  /** Makes the keys that a game from an earlier release lacks. */
  v.object({ do: v.literal("lock"), parts: listSchema(keySchema.entries.part, MOST_KEYS_ASKED) }),
]);
export type HouseCommand = v.InferOutput<typeof houseCommandSchema>;
