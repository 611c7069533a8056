import * as v from "valibot";
import { refuse, type Refusal } from "../../rules/game.ts";

/** What is wrong with the numbers typed into a form, if anything, under the name that the form gives the field. */
export function outOfBounds(schema: v.GenericSchema, input: unknown, field: string): Refusal | null {
  const [issue] = v.safeParse(schema, input).issues ?? [];
  if (!issue) return null;
  const limit = String(issue.requirement);
  if (issue.type === "integer") return refuse("DOMINOES.skirmish.bounds.whole", { field });
  if (issue.type === "min_value") return refuse("DOMINOES.skirmish.bounds.least", { field, limit });
  if (issue.type === "max_value") return refuse("DOMINOES.skirmish.bounds.most", { field, limit });
  return refuse("DOMINOES.skirmish.bounds.number", { field });
}
