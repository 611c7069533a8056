import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { english, type Language } from "../scripts/language.ts";
import { isRefusal, refuse, type Refusal } from "../src/rules/game.ts";
import { LIMITS } from "../src/rules/limits.ts";
import { decode, tooLarge } from "../src/rules/records/file.ts";
import type { Translator } from "../src/wording/text.ts";

const language = english();

function lookUp(key: string): string | undefined {
  let found: Language | string | undefined = language;
  for (const part of key.split(".")) found = typeof found === "object" ? found[part] : undefined;
  return typeof found === "string" ? found : undefined;
}

export const ENGLISH: Translator = { lang: "en", format: say, has: (key) => lookUp(key) !== undefined };

/** The English sentence for a language key. */
export function say(key: string, data: Refusal["data"] = {}): string {
  return (lookUp(key) ?? key).replace(/{(\w+)}/g, (whole, name: string) => `${data[name] ?? whole}`);
}

/** Reads no further than one byte past the limit, so a huge file or an endless pipe is refused at once. */
export async function readBytes(path: string): Promise<Uint8Array | Refusal> {
  try {
    const bytes = await buffer(createReadStream(path, { end: LIMITS.fileBytes }));
    return tooLarge(bytes.length) ?? bytes;
  } catch (error) {
    return refuse("DOMINOES.files.unreadable", { cause: (error as Error).message });
  }
}

export async function readText(path: string): Promise<string | Refusal> {
  const bytes = await readBytes(path);
  return isRefusal(bytes) ? bytes : decode(bytes);
}
