import * as v from "valibot";
import { isRefusal, refuse } from "../game.ts";
import { describeIssue, LIMITS, listSchema } from "../limits.ts";
import type { ReplayResult } from "../records/replay-result.ts";
import { applyStep } from "./apply.ts";
import type { Grade } from "./chain.ts";
import { boneyard, emptyTable, optionsSchema, type Score } from "./state.ts";
import { stepSchema } from "./steps.ts";

const recordSchema = v.object({
  format: v.literal(1),
  game: v.literal("synergy"),
  options: v.optional(optionsSchema, {}),
  steps: listSchema(stepSchema, LIMITS.steps),
});

export interface SynergyOutput {
  rolls: Score[];
  chain: string[];
  boneyard: number;
  complications: Grade[];
  stakes: number;
}

export function replaySynergy(record: unknown): ReplayResult<SynergyOutput> {
  const parsed = v.safeParse(recordSchema, record, { abortEarly: true });
  if (!parsed.success) {
    return { step: 0, refusal: refuse("DOMINOES.records.invalid", { cause: describeIssue(parsed.issues) }) };
  }
  let table = emptyTable(parsed.output.options);
  const rolls: Score[] = [];
  const complications: Grade[] = [];
  const ids = new Set<string>();
  for (const [index, step] of parsed.output.steps.entries()) {
    const repeated = step.do === "play" && ids.has(step.id);
    const applied = repeated ? refuse("DOMINOES.synergy.refusal.sameId", { id: step.id }) : applyStep(table, step);
    if (isRefusal(applied)) return { step: index + 1, refusal: applied };
    if (step.do === "play") ids.add(step.id);
    table = applied.table;
    for (const event of applied.events) {
      if (event.type === "cascaded") complications.push(event.grade);
      if (event.type !== "played" && event.type !== "shattered") continue;
      const { natural, synergy, total, outcome } = event;
      rolls.push({ natural, synergy, total, outcome });
    }
  }
  const chain = table.chain.map((bone) => bone.id);
  return { output: { rolls, chain, boneyard: boneyard(table).length, complications, stakes: table.stakes } };
}
