import { createHash } from "node:crypto";
import type { Language } from "../language.ts";

/** A string, or a plural's strings by form. */
export type Wording = string | Record<string, string>;

export interface Text {
  file: string;
  wording: Wording;
}

/** A language's texts, by whole key. */
export type Texts = Map<string, Text>;

const FORMS = ["zero", "one", "two", "few", "many", "other"];

function isPlural(group: Language): group is Record<string, string> {
  const entries = Object.entries(group);
  return entries.length > 0 && entries.every(([form, text]) => FORMS.includes(form) && typeof text === "string");
}

function wordingsIn(group: Language, path: string[]): [string, Wording][] {
  return Object.entries(group).flatMap(([name, value]): [string, Wording][] => {
    const key = [...path, name];
    if (typeof value !== "object") return [[key.join("."), String(value)]];
    return isPlural(value) ? [[key.join("."), value]] : wordingsIn(value, key);
  });
}

export function textsOf(files: Record<string, Language>): Texts {
  const texts = Object.entries(files).flatMap(([file, group]) =>
    wordingsIn(group, []).map(([key, wording]) => [key, { file, wording }] as const),
  );
  return new Map(texts);
}

/** Tells one wording from another in a few characters. */
export function digest(wording: Wording): string {
  return createHash("sha256").update(JSON.stringify(wording)).digest("hex").slice(0, 8);
}
