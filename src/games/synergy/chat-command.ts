import { refuse } from "../../rules/game.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Edge } from "../../rules/synergy/state.ts";
import { isV14 } from "../../foundry/compat.ts";
import { plainText, report, warn } from "../../foundry/text.ts";
import { rollMode } from "./documents/roll-modes.ts";
import { quickRoll } from "./documents/rolls.ts";

const EDGE_WORDS: Record<string, Edge> = { adv: "advantage", dis: "disadvantage" };

/** `/domino [adv|dis] [modifier] [# reason]`. Returns false to keep the line out of the chat log. */
export function dominoCommand(_log: unknown, typed: string): boolean {
  const text = isV14() && typed.startsWith("<") ? plainText(typed) : typed;
  const match = /^\/domino(?:\s+(adv|dis)(?:advantage|antage)?)?(?![^\s#+-])([^#]*)#?(.*)$/is.exec(text.trim());
  if (!match) return true;
  const [, word = "", formula = "", label = ""] = match.map((part: string | undefined) => part?.trim());
  if (Math.max(formula.length, label.length) > LIMITS.name) {
    warn(refuse("DOMINOES.synergy.refusal.tooLong", { most: LIMITS.name }));
    return false;
  }
  quickRoll(EDGE_WORDS[word.toLowerCase()] ?? "normal", { formula, label }, rollMode()).catch(report);
  return false;
}
