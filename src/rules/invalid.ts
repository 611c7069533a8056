import type { BaseIssue } from "valibot";
import { refuse, type Refusal } from "./game.ts";

const SHOWN = 60;

/** The plain wording of each kind of fault that a schema finds. */
const WORDINGS: Record<string, string> = {
  integer: "DOMINOES.invalid.whole",
  number: "DOMINOES.invalid.number",
  finite: "DOMINOES.invalid.number",
  min_value: "DOMINOES.invalid.least",
  gt_value: "DOMINOES.invalid.above",
  max_value: "DOMINOES.invalid.most",
  max_length: "DOMINOES.invalid.long",
  min_length: "DOMINOES.invalid.missing",
  non_empty: "DOMINOES.invalid.missing",
};

/** `options.turnLimit` is "turn limit". */
function fieldOf({ path }: BaseIssue<unknown>): string | undefined {
  const named = path?.map(({ key }) => key).findLast((key) => typeof key === "string");
  return named?.replace(/[A-Z]/g, " $&").toLowerCase().slice(0, SHOWN);
}

/** The first thing wrong with what a person entered, in plain words. A schema's own message may be a language key. */
export function invalid([issue]: readonly [BaseIssue<unknown>, ...BaseIssue<unknown>[]]): Refusal {
  const field = fieldOf(issue);
  const value = issue.received.slice(0, SHOWN);
  const data = { field: field ?? "", value, limit: String(issue.requirement) };
  if (/^DOMINOES\./.test(issue.message)) return refuse(issue.message, data);
  if (!field) return refuse("DOMINOES.invalid.value", data);
  if (issue.input === undefined) return refuse("DOMINOES.invalid.missing", data);
  return refuse(WORDINGS[issue.type] ?? "DOMINOES.invalid.other", data);
}
