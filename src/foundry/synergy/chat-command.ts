import { isV14 } from "../gaps.ts";
import { plainText, report } from "../text.ts";
import { synergyApi } from "./api.ts";

/** `/domino [adv|dis] [modifier] [# reason]`. Returns false to keep the line out of the chat log. */
export function dominoCommand(_log: unknown, typed: string): boolean {
  const text = isV14() && typed.startsWith("<") ? plainText(typed) : typed;
  const match = /^\/domino(?:\s+(adv|dis)(?:advantage|antage)?)?(?![^\s#+-])([^#]*)#?(.*)$/is.exec(text.trim());
  if (!match) return true;
  const [, word, modifier = "", label = ""] = match;
  const edge = word ? (/adv/i.test(word) ? "advantage" : "disadvantage") : "normal";
  synergyApi.roll({ edge, modifier: modifier.trim(), label: label.trim() }).catch(report);
  return false;
}
