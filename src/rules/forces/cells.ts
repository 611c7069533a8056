import * as v from "valibot";
import { refuse, type Refusal } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { translatedWords, type WordSet } from "./words.ts";

export type Cell = string | number | boolean | string[] | [number, number];

/** What the mark in a number such as 1.200 parts. */
export type Separator = "thousands" | "decimals";

/** Reads a cell that is not blank. A refusal's sentence is given the `row`, the `column` and the `value`. */
export type Reader = (text: string, separator?: Separator) => Cell | Refusal;

/** A spreadsheet would take such a cell for a formula, so it is written with an apostrophe in front. */
export const FORMULA = /^'*\s*[=+\-@]/;

/** Signs that people write beside a number: 6" and 4x. */
export const INCHES = / ?("|''|[″”“]|in\.?|inch(es)?)$/i;
export const TIMES = /^[x×] ?| ?[x×]$/i;

/** A cell's text without stray spaces, and without the apostrophe that kept it from being a formula. */
export function tidy(cell: string): string {
  const text = cell
    .trim()
    .slice(0, LIMITS.text)
    .normalize()
    .replace(/[\s\p{Cc}\u200b]+/gu, " ")
    .trim();
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** With full-width letters and half-width kana in their usual forms. */
export function usualWidth(text: string): string {
  return text.replace(/[\uff01-\uff9f]+/g, (signs) => signs.normalize("NFKC"));
}

/** What is left of a word when its case, width, accents, spaces and signs are set aside. */
export function bare(text: string): string {
  return usualWidth(text.slice(0, LIMITS.name))
    .normalize("NFD")
    .toLowerCase()
    .replaceAll("ł", "l")
    .replaceAll("ß", "ss")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A sign such as the Japanese ○ for yes has no letters, and must not stand for every other sign. */
function wordOrSign(text: string): string {
  return bare(text) || text;
}

/** What each of a set's translated words means. */
function meaningsIn(set: WordSet): Map<string, string> {
  return new Map(translatedWords(set).map(({ text, meaning }) => [wordOrSign(text), meaning]));
}

const MARKS = meaningsIn("mark");

export function saysNone(text: string): boolean {
  return /^([-–—−ー－]+|n\/?a|none)$/i.test(text) || MARKS.get(bare(text)) === "none";
}

export function saysTotal(text: string): boolean {
  return /^(sub|grand)?totals?(points|pts|cost)?$/.test(bare(text)) || MARKS.get(bare(text)) === "total";
}

export const readName: Reader = (text) =>
  text.length > LIMITS.name ? refuse("DOMINOES.forces.error.tooLong", { most: LIMITS.name }) : text;

/** Whether a number's point or comma could as well part its thousands. */
function isAmbiguous(text: string): boolean {
  return /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text);
}

/** A number as a cell that reads back the same: a fourth decimal tells 1.125 from 1125. */
export function numberText(value: number): string {
  return isAmbiguous(`${value}`) ? `${value}0` : `${value}`;
}

export const AMBIGUOUS = "DOMINOES.forces.error.ambiguous";

/** Without a typographic minus, full-width digits, or spaces between thousands. */
function plainDigits(text: string): string {
  const narrow = usualWidth(text).replace(/^[−–]/, "-");
  return /^[+-]?\d{1,3}( \d{3})+([.,]\d+)?$/.test(narrow) ? narrow.replaceAll(" ", "") : narrow;
}

function numberIn(text: string, separator: Separator | undefined): number | Refusal {
  if (isAmbiguous(text) && !separator) return refuse(AMBIGUOUS);
  if (isAmbiguous(text) && separator === "thousands") return Number(text.replace(/[.,]/, ""));
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text)) return refuse("DOMINOES.forces.error.notNumber");
  return Number(text.replace(",", ".")) || 0;
}

/** A number with a decimal point or comma, and perhaps a `sign` beside it, which `schema` must then accept. */
export function numberReader(schema: v.GenericSchema, sign?: RegExp): Reader {
  return (cell, separator) => {
    const text = sign ? cell.replace(sign, "") : cell;
    const value = numberIn(plainDigits(text), separator);
    if (typeof value !== "number") return value;
    const [issue] = v.safeParse(schema, value).issues ?? [];
    if (!issue) return value;
    const limit = String(issue.requirement);
    if (issue.type === "min_value") return refuse("DOMINOES.forces.error.tooLow", { limit });
    if (issue.type === "max_value") return refuse("DOMINOES.forces.error.tooHigh", { limit });
    return refuse(issue.type === "integer" ? "DOMINOES.forces.error.notWhole" : "DOMINOES.forces.error.notNumber");
  };
}

/** One of `words`, or of the `others` that stand for them, or one of the `set` in another language. */
export function wordReader(set: WordSet, words: readonly string[], others: Record<string, string> = {}): Reader {
  const english = [...words.map((word) => [bare(word), word] as const), ...Object.entries(others)];
  const known = new Map([...meaningsIn(set), ...english]);
  const spelled = words.map((word) => word.replace(/[A-Z]/g, " $&").toLowerCase()).join(", ");
  return (text) =>
    known.get(wordOrSign(text)) ??
    known.get(bare(text.replace(/[([（].*/, ""))) ??
    refuse("DOMINOES.forces.error.notOneOf", { words: spelled });
}

const readAnswer = wordReader("answer", ["yes", "no"], {
  y: "yes",
  x: "yes",
  true: "yes",
  1: "yes",
  n: "no",
  false: "no",
  0: "no",
});

export const readYesNo: Reader = (text) => {
  const answer = readAnswer(text);
  return typeof answer === "string" ? answer === "yes" : answer;
};
