import * as v from "valibot";
import { idSchema, listSchema, nameSchema, wholeSchema } from "../limits.ts";
import { tileSchema } from "../tiles/tile.ts";
import { OUTCOMES, type RollOutcome } from "./bags.ts";

export const MOST_CALLED = 50;
export const MOST_TARGET = 1_000;

/** What the GM asks for. */
export const questionSchema = v.object({
  label: v.pipe(nameSchema, v.trim(), v.nonEmpty()),
  /** With none, the totals are gathered and the GM judges them. */
  target: v.optional(v.nullable(wholeSchema(0, MOST_TARGET)), null),
  /** Everyone's modifier, as a formula on their own character. */
  formula: v.optional(nameSchema, ""),
  /** Where a dnd5e sheet has this check or save, such as `skills.ste`. */
  test: v.optional(nameSchema),
});
export type Question = v.InferOutput<typeof questionSchema>;

export const answerSchema = v.object({
  tile: tileSchema,
  natural: v.number(),
  synergy: v.number(),
  total: v.number(),
  outcome: v.picklist(OUTCOMES),
});
export type Answer = v.InferOutput<typeof answerSchema>;

const calledSchema = v.object({
  user: idSchema,
  /** Their character's name, as anyone may know it. */
  name: nameSchema,
  answer: v.optional(answerSchema),
  excused: v.optional(v.boolean()),
});
export type Called = v.InferOutput<typeof calledSchema>;

export const ENDINGS = ["ended", "cancelled"] as const;

export const callSchema = v.object({
  id: idSchema,
  ...questionSchema.entries,
  /** Those who have answered come first, in the order that they did. */
  party: listSchema(calledSchema, MOST_CALLED),
  status: v.picklist(["open", ...ENDINGS]),
});
export type Call = v.InferOutput<typeof callSchema>;

/** Those whose roll the call waits for. */
export function awaited(call: Call | undefined): Called[] {
  return call?.status === "open" ? call.party.filter(({ answer, excused }) => !answer && !excused) : [];
}

export function awaits(call: Call | undefined, user: string): call is Call {
  return awaited(call).some((called) => called.user === user);
}

export function sameLabel(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}

/** A dnd5e check or save has no criticals and no failures of its own: its total decides. */
export function outcomeIn({ test }: Question, { outcome }: Answer): RollOutcome {
  return test ? "normal" : outcome;
}

/** Ruling: a total that meets the target passes. A critical passes and a failure fails, whatever is added. */
export function passes(question: Question, answer: Answer): boolean | null {
  if (question.target === null) return null;
  const outcome = outcomeIn(question, answer);
  return outcome === "normal" ? answer.total >= question.target : outcome === "critical";
}

export interface Tally {
  passed: number;
  rolled: number;
  /** Null until the call has ended, and if it has no target or nobody rolled. */
  success: boolean | null;
}

/** Ruling: the group succeeds if at least half of those who rolled pass. */
export function tally(call: Call): Tally {
  const answers = call.party.flatMap(({ answer }) => answer ?? []);
  const passed = answers.filter((answer) => passes(call, answer)).length;
  const rolled = answers.length;
  const decided = call.status === "ended" && call.target !== null && rolled > 0;
  return { passed, rolled, success: decided ? passed * 2 >= rolled : null };
}
