import * as v from "valibot";
import { refuse, type Refusal } from "../game.ts";
import { LIMITS } from "../limits.ts";

export type Cell = string | number | boolean | string[];

/** Reads a cell that is not blank. A refusal's sentence is given the `row`, the `column` and the `value`. */
export type Reader = (text: string) => Cell | Refusal;

/** What is left of a word when its case, accents, spaces, signs and any remark in brackets are set aside. */
export function bare(text: string): string {
  return text
    .slice(0, LIMITS.name)
    .normalize("NFD")
    .toLowerCase()
    .replace(/[([].*|[^\p{L}\p{N}]/gu, "");
}

export const readName: Reader = (text) =>
  text.length > LIMITS.name ? refuse("DOMINOES.forces.error.tooLong", { most: LIMITS.name }) : text;

/** Whether a number's point or comma could as well part its thousands. */
export function isAmbiguous(text: string): boolean {
  return /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text);
}

/** A number with a decimal point or comma, which `schema` must then accept. */
export function numberReader(schema: v.GenericSchema): Reader {
  return (cell) => {
    const text = cell.replace(/^[−–]/, "-");
    if (isAmbiguous(text)) return refuse("DOMINOES.forces.error.ambiguous");
    if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text)) return refuse("DOMINOES.forces.error.notNumber");
    const value = Number(text.replace(",", ".")) || 0;
    const [issue] = v.safeParse(schema, value).issues ?? [];
    if (!issue) return value;
    const limit = String(issue.requirement);
    if (issue.type === "min_value") return refuse("DOMINOES.forces.error.tooLow", { limit });
    if (issue.type === "max_value") return refuse("DOMINOES.forces.error.tooHigh", { limit });
    return refuse(issue.type === "integer" ? "DOMINOES.forces.error.notWhole" : "DOMINOES.forces.error.notNumber");
  };
}

/** One of `words`, or of the `others` that stand for them. */
export function wordReader(words: readonly string[], others: Record<string, string> = {}): Reader {
  const known = new Map([...words.map((word) => [bare(word), word] as const), ...Object.entries(others)]);
  return (text) => known.get(bare(text)) ?? refuse("DOMINOES.forces.error.notOneOf", { words: words.join(", ") });
}

const readAnswer = wordReader(["yes", "no"], {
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
