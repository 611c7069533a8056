import * as v from "valibot";
import { t } from "../../foundry/text.ts";
import { GRADES } from "../../rules/synergy/chain.ts";
import type { SynergyEvent } from "../../rules/synergy/events.ts";
import { tilesSchema } from "../../rules/synergy/state.ts";
import { CLEAR_REASONS } from "../../rules/synergy/steps.ts";
import { tileSchema } from "../../rules/tiles/tile.ts";
import { forReader } from "../../wording/stock.ts";

/** Null for a user who has been deleted. */
const userNameSchema = v.nullable(v.string());

/** What is told of an event that is no roll. It names users and holds no secret, so a chat card can store it. */
export const noteSchema = v.variant("type", [
  v.object({ type: v.picklist(["drew", "returned"]), name: userNameSchema, tiles: tilesSchema }),
  v.object({ type: v.literal("dealt"), names: v.array(userNameSchema) }),
  v.object({ type: v.literal("cleared"), reason: v.picklist(CLEAR_REASONS), count: v.number(), stakes: v.number() }),
  v.object({ type: v.literal("staked"), stakes: v.number(), text: v.optional(v.string()) }),
  v.object({ type: v.literal("fired"), tile: tileSchema, texts: v.array(v.string()) }),
  v.object({
    type: v.literal("cascaded"),
    grade: v.picklist(GRADES),
    text: v.optional(v.string()),
    taken: tilesSchema,
    orphans: tilesSchema,
  }),
]);
export type Note = v.InferOutput<typeof noteSchema>;

function nameOf(user: string): string | null {
  return game.users.get(user)?.name ?? null;
}

export function noteOf(event: SynergyEvent): Note | null {
  switch (event.type) {
    case "drew":
    case "returned":
      return { type: event.type, name: nameOf(event.user), tiles: event.tiles };
    case "dealt":
      return { type: "dealt", names: event.users.map(nameOf) };
    case "fired":
      return event.texts.length ? { type: "fired", tile: event.tile, texts: event.texts } : null;
    case "staked":
      return { type: "staked", stakes: event.stakes, text: event.text };
    case "cleared":
    case "cascaded":
      return event;
    default:
      return null;
  }
}

function worded(name: string | null): string {
  return name ?? t("DOMINOES.synergy.formerUser");
}

export function noteSentence(note: Note): string {
  switch (note.type) {
    case "drew":
    case "returned":
      return t(`DOMINOES.synergy.said.${note.type}`, { name: worded(note.name), tiles: t.list(note.tiles) });
    case "dealt":
      return t("DOMINOES.synergy.said.dealt", { names: t.list(note.names.map(worded)) });
    case "fired":
      return note.texts.join("\n");
    case "cleared":
      return t(`DOMINOES.synergy.said.cleared.${note.reason}`, {
        count: t.number(note.count),
        stakes: t.number(note.stakes),
      });
    case "staked":
      return t("DOMINOES.synergy.stakes.said", { level: t.number(note.stakes), text: note.text ?? "" }).trim();
    case "cascaded": {
      const { grade, text = "" } = note;
      return t("DOMINOES.synergy.said.cascaded", {
        grade: t(`DOMINOES.synergy.grade.${grade}`),
        text: forReader(text),
      });
    }
  }
}
