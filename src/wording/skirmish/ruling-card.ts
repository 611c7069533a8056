import * as v from "valibot";
import { cardOf } from "../card.ts";
import { storedNameSchema, type StoredName } from "../names.ts";
import { t } from "../text.ts";
import type { Amendment } from "../../rules/skirmish/commands.ts";
import { endingSchema, RESULTS, STATUSES } from "../../rules/skirmish/state.ts";
import { endingText } from "./phrases.ts";
import { sideText, storedSideSchema, type Cast } from "./cast.ts";

const who = storedNameSchema;
const dataSchema = v.variant("type", [
  v.object({ type: v.literal("concede"), side: v.optional(storedSideSchema) }),
  v.object({ type: v.literal("afresh"), side: v.optional(storedSideSchema) }),
  v.object({ type: v.literal("confirm"), who }),
  v.object({ type: v.literal("other"), who }),
  v.object({ type: v.literal("yield"), who, yielding: v.boolean() }),
  v.object({ type: v.literal("overrule"), who, now: v.picklist([...RESULTS, ...STATUSES]) }),
  v.object({ type: v.literal("wounds"), who, wounded: v.number() }),
  /** Version 0.1.0 told the ending on this card. */
  v.object({ type: v.literal("over"), winners: v.array(v.string()), why: endingSchema.entries.why }),
  v.object({ type: v.literal("resumed") }),
]);
export type RulingData = v.InferOutput<typeof dataSchema>;

interface RulingContext {
  title?: string;
  who?: StoredName;
  text: string;
}

function overruled(who: StoredName, now: string): RulingContext {
  return { who, text: t("DOMINOES.skirmish.card.overruled", { now }) };
}

function context(data: RulingData): RulingContext {
  switch (data.type) {
    case "concede":
      return { text: t("DOMINOES.skirmish.card.concedes", { side: sideText(data.side) }) };
    case "afresh":
      return { text: t("DOMINOES.newTiles.told", { side: sideText(data.side) }) };
    case "confirm":
      return { who: data.who, text: t("DOMINOES.skirmish.card.confirmed") };
    case "other":
      return { who: data.who, text: t("DOMINOES.party.card.other") };
    case "yield":
      return { who: data.who, text: t(data.yielding ? "DOMINOES.party.card.offer" : "DOMINOES.party.card.fightOn") };
    case "overrule":
      return overruled(data.who, t(`DOMINOES.skirmish.result.${data.now}`));
    case "wounds":
      return overruled(data.who, t("DOMINOES.skirmish.card.wounds", { count: data.wounded }));
    case "over":
      return { title: endingText(data.winners), text: t(`DOMINOES.skirmish.ending.${data.why}`) };
    case "resumed":
      return { text: t("DOMINOES.skirmish.card.resumed") };
  }
}

export const rulingCard = cardOf({
  kind: "skirmish-ruling",
  template: "skirmish/ruling-card",
  data: dataSchema,
  context,
});

/** Null for a change that not everyone need hear of. */
export function rulingData(change: Amendment, cast: Cast): RulingData | null {
  if (change.do === "concede") return { type: "concede", side: cast.side(change.side) };
  if (change.do === "confirm") return { type: "confirm", who: cast.figure(change.figure) };
  if (change.do !== "overrule") return null;
  const who = cast.figure(change.figure);
  const now = change.result ?? change.status;
  return now ? { type: "overrule", who, now } : { type: "wounds", who, wounded: change.wounded ?? 0 };
}
