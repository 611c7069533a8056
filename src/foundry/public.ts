import * as v from "valibot";
import type { DominoesHooks } from "../api-types.ts";
import { refuse } from "../rules/game.ts";
import { describeIssue } from "../rules/limits.ts";
import { looseHooks } from "./compat.ts";
import { t, warn } from "./text.ts";

/** An argument of the API. A bad one is the caller's mistake, so it throws where a refused move only warns. */
export function checked<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, input);
  if (!parsed.success) throw new TypeError(t("DOMINOES.referee.invalid", { cause: describeIssue(parsed.issues) }));
  return parsed.output;
}

/** Whether the caller is a GM. Anyone else is told so. */
export function asGm(): boolean {
  if (!game.user.isGM) warn(refuse("DOMINOES.referee.gmOnly"));
  return game.user.isGM;
}

export function callHook<Name extends keyof DominoesHooks>(name: Name, payload: DominoesHooks[Name]): void {
  looseHooks.callAll(name, payload);
}
