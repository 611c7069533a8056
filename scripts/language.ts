import { existsSync, readdirSync, readFileSync } from "node:fs";
import manifest from "../module.json" with { type: "json" };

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

export function english(): Language {
  return language("en");
}
