import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { filesOf, TRANSLATIONS } from "../language.ts";
import { faultsOf, isUnder, markedCurrent } from "./check.ts";
import { readTranslation, writeMadeFrom } from "./files.ts";
import { forceWords, WORDS_FILE } from "./force-words.ts";
import { textsOf, type Texts } from "./texts.ts";

const USAGE = `npm run lang                            lists what is missing, wrong or stale in each language
npm run lang -- de                      does so for one language
npm run lang -- de --current KEY...     marks these texts, or groups of texts, as saying what the English says now
npm run lang -- --words                 gathers anew the words that force lists may use`;

function markCurrent(english: Texts, code: string, names: string[]): void {
  if (!names.length) throw new Error(`Name the keys to mark.\n${USAGE}`);
  const translation = readTranslation(code);
  const unknown = names.find((name) => ![...translation.texts.keys()].some((key) => isUnder(key, name)));
  if (unknown) throw new Error(`lang/${code}/ has no text ${unknown}, so nothing was marked.`);
  writeMadeFrom(code, markedCurrent(english, translation, names));
}

function list(english: Texts, code: string): void {
  const faults = faultsOf(english, readTranslation(code));
  for (const { kind, key, detail } of faults) console.log(`${code} ${kind} ${key}: ${detail}`);
  console.log(faults.length ? `${code}: ${faults.length} to mend` : `${code}: all ${english.size} texts are current`);
  if (faults.length) process.exitCode = 1;
}

function main(): void {
  const options = { current: { type: "boolean" }, words: { type: "boolean" }, help: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [code, ...names] = positionals;
  if (values.help) {
    console.log(USAGE);
    return;
  }
  if (values.words) {
    writeFileSync(WORDS_FILE, forceWords());
    return;
  }
  if (values.current ? !code : names.length) throw new Error(USAGE);
  if (code && !TRANSLATIONS.includes(code)) {
    throw new Error(`module.json lists no translation "${code}". It has ${TRANSLATIONS.join(", ")}.`);
  }
  const english = textsOf(filesOf("en"));
  if (code && values.current) markCurrent(english, code, names);
  for (const each of code ? [code] : TRANSLATIONS) list(english, each);
  if (readFileSync(WORDS_FILE, "utf8") !== forceWords()) {
    console.log("The words for force lists have changed. Run: npm run lang -- --words");
  }
}

try {
  main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
