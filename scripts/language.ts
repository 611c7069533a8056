import { readdirSync, readFileSync } from "node:fs";

export interface Language {
  [key: string]: string | Language;
}

function merge(into: Language, from: Language): Language {
  for (const [key, value] of Object.entries(from)) {
    const there = into[key];
    into[key] = typeof there === "object" && typeof value === "object" ? merge(there, value) : value;
  }
  return into;
}

export function english(): Language {
  const folder = new URL("../lang/en/", import.meta.url);
  return readdirSync(folder)
    .map((file) => JSON.parse(readFileSync(new URL(file, folder), "utf8")) as Language)
    .reduce(merge, {});
}
