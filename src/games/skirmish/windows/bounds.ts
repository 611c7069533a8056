import * as v from "valibot";
import type { Refusal } from "../../../rules/game.ts";
import { invalid } from "../../../rules/invalid.ts";

/** What is wrong with what was typed into a field, if anything, under the label that the form gives it. */
export function outOfBounds(schema: v.GenericSchema, input: unknown, label: string): Refusal | null {
  const { issues } = v.safeParse(v.object({ input: schema }), { input });
  if (!issues) return null;
  const { refused, data } = invalid(issues);
  return { refused, data: { ...data, field: label } };
}
