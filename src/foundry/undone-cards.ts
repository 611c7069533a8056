import * as v from "valibot";
import { defineCard, storedCardOf } from "./card-kind.ts";
import { t } from "./text.ts";
import { flagOf } from "./flags.ts";

export const VOID_TEMPLATE = "chat/void";

export interface VoidContext {
  /** The HTML of the card that was undone. */
  card: string;
}

interface UndoneContext {
  name: string;
}

export const undoneCard = defineCard({
  kind: "undone",
  template: "chat/undone",
  data: v.object({ name: v.optional(v.string()) }),
  context: ({ name }): UndoneContext => ({ name: name ?? t("DOMINOES.chat.someone") }),
});

export function isVoid(message: ChatMessage.Implementation): boolean {
  if (flagOf(message, "void") === true) return true;
  // A card from before there were flags says so only in its HTML.
  return !storedCardOf(message) && message.content.startsWith('<div class="dominoes-void">');
}
