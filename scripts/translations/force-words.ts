import type { Vocabulary } from "../../src/rules/forces/words.ts";
import { language, stringsOf, TRANSLATIONS } from "../language.ts";

export const WORDS_FILE = new URL("../../src/rules/forces/words.json", import.meta.url);

/** Each word once, whatever its case. */
function joined(words: string[]): string {
  const given = words.map((word) => word.trim()).filter(Boolean);
  const lowered = given.map((word) => word.toLowerCase());
  return given.filter((word, place) => lowered.indexOf(word.toLowerCase()) === place).join(", ");
}

/** A force list may use the labels that a language shows, and the further words that it lists. */
function vocabularyOf(code: string): Vocabulary {
  const strings = stringsOf(language(code));
  const group = (path: string): [string, string][] =>
    strings.flatMap(([key, text]) => (key.startsWith(`${path}.`) ? [[key.slice(path.length + 1), text]] : []));
  const listed = new Map(group("DOMINOES.forces.words"));
  const wordsAt = (name: string): string[] => listed.get(name)?.split(/[,、，]/) ?? [];
  const labels = (path: string, more?: string): Record<string, string> =>
    Object.fromEntries(
      group(path).map(([name, label]) => [name, joined([label.replaceAll(",", ""), ...wordsAt(`${more}.${name}`)])]),
    );
  const plain = (...names: string[]): Record<string, string> =>
    Object.fromEntries(names.filter((name) => listed.has(name)).map((name) => [name, joined(wordsAt(name))]));
  return {
    heading: labels("DOMINOES.forces.column", "heading"),
    profile: labels("DOMINOES.skirmish.ready"),
    type: labels("DOMINOES.orders.troopType"),
    class: labels("DOMINOES.orders.class"),
    answer: plain("yes", "no"),
    mark: plain("none", "total"),
  };
}

/** What `WORDS_FILE` should hold. */
export function forceWords(): string {
  return `${JSON.stringify(Object.fromEntries(TRANSLATIONS.map((code) => [code, vocabularyOf(code)])), null, 2)}\n`;
}
