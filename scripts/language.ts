import { existsSync, readdirSync, readFileSync } from "node:fs";
import manifest from "../module.json" with { type: "json" };
import { fingerprint, STOCK_INDEX } from "../src/wording/stock.ts";

export interface Language {
  [key: string]: string | Language;
}

/** The codes of the languages other than English. Each is a folder in `lang/`. */
export const TRANSLATIONS = manifest.languages.map(({ lang }) => lang).filter((code) => code !== "en");

function merge(into: Language, from: Language): Language {
  for (const [key, value] of Object.entries(from)) {
    const there = into[key];
    into[key] = typeof there === "object" && typeof value === "object" ? merge(there, value) : value;
  }
  return into;
}

function readFile(code: string, file: string): Language {
  const text = readFileSync(new URL(`../lang/${code}/${file}`, import.meta.url), "utf8");
  try {
    return JSON.parse(text.replace(/^\ufeff/, "")) as Language;
  } catch (cause) {
    throw new Error(`lang/${code}/${file}: ${(cause as Error).message}`, { cause });
  }
}

/** A language's files, by name. */
export function filesOf(code: string): Record<string, Language> {
  const folder = new URL(`../lang/${code}/`, import.meta.url);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".json")) : [];
  return Object.fromEntries(files.map((file) => [file, readFile(code, file)]));
}

export function language(code: string): Language {
  return Object.values(filesOf(code)).reduce(merge, {});
}

/** Each string, by its whole key. */
export function stringsOf(group: Language, path = ""): [string, string][] {
  return Object.entries(group).flatMap(([name, value]): [string, string][] =>
    typeof value === "string" ? [[path + name, value]] : stringsOf(value, `${path}${name}.`),
  );
}

/** The texts that are stored as words, where a user could have typed others. */
const STOCK =
  /^DOMINOES\.(book\.[^.]+\.(briefing|orders)\.|synergy\.complications\.|orders\.preset\.\w+\.text$|unseen$|records\.archiveNote$)/;

/** An order as short as "Charge." may well be a user's own. */
const SHORT_ORDER = /^\S+( \S+)?\.$/;

/** By the fingerprint of each stock text in each language, its key. The first language is English. */
export function stockIndex(languages: Language[]): Record<string, string> {
  const strings = languages.map((each) => stringsOf(each).filter(([key]) => STOCK.test(key)));
  const keys = new Set(strings[0]?.flatMap(([key, text]) => (SHORT_ORDER.test(text) ? [] : key)));
  const known = strings.flat().filter(([key]) => keys.has(key));
  return Object.fromEntries(known.reverse().map(([key, text]) => [fingerprint(text.trim()), key]));
}

/** English as it is shipped. Every reader has it, so it carries the index of stock texts. */
export function english(): Language {
  const own = language("en");
  return { ...own, [STOCK_INDEX]: stockIndex([own, ...TRANSLATIONS.map(language)]) };
}
