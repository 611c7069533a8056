import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { filesOf } from "../language.ts";
import type { MadeFrom, Translation } from "./check.ts";
import { textsOf } from "./texts.ts";

const RECORDS = new URL("../../lang/made-from/", import.meta.url);

export function readTranslation(code: string): Translation {
  const record = new URL(`${code}.json`, RECORDS);
  const madeFrom = existsSync(record) ? (JSON.parse(readFileSync(record, "utf8")) as MadeFrom) : {};
  return { code, texts: textsOf(filesOf(code)), madeFrom };
}

export function writeMadeFrom(code: string, madeFrom: MadeFrom): void {
  mkdirSync(RECORDS, { recursive: true });
  writeFileSync(new URL(`${code}.json`, RECORDS), `${JSON.stringify(madeFrom, null, 2)}\n`);
}
