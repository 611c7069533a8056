import * as v from "valibot";
import type { Play } from "../../api-types.ts";
import { asGm, checked } from "../../foundry/public.ts";
import { warn } from "../../foundry/text.ts";
import { refuse } from "../../rules/game.ts";
import { idSchema, listSchema, nameSchema } from "../../rules/limits.ts";
import { MOST_CALLED, questionSchema, type Call } from "../../rules/synergy/call.ts";
import { edgeSchema } from "../../rules/synergy/state.ts";
import { modifierSchema } from "../../rules/synergy/steps.ts";
import { calledBonus, calledRoller } from "./documents/call-bonus.ts";
import { callForRoll } from "./documents/calls.ts";
import { playersPresent, runningEvening, type RunningEvening } from "./documents/evening.ts";
import { publicRoll } from "./public-roll.ts";

const modifier = v.optional(v.pipe(v.union([modifierSchema, nameSchema]), v.transform(String)));
const { label, target } = questionSchema.entries;
const callSchema = v.strictObject({ label, target, modifier, users: v.optional(listSchema(idSchema, MOST_CALLED)) });
const answerSchema = v.strictObject({ modifier, edge: v.optional(edgeSchema), user: v.optional(idSchema) });

function needEvening(): RunningEvening | undefined {
  const evening = runningEvening();
  if (!evening) warn(refuse("DOMINOES.synergy.refusal.notRunning"));
  return evening;
}

function needCall(): { evening: RunningEvening; call: Call } | undefined {
  const evening = needEvening();
  if (!evening) return undefined;
  const { call } = evening.view;
  if (call?.status === "open") return { evening, call };
  warn(refuse("DOMINOES.call.refusal.over"));
  return undefined;
}

export async function call(input: unknown): Promise<boolean> {
  const { modifier: formula = "", users = playersPresent(), ...asked } = checked(callSchema, input);
  const evening = asGm() && needEvening();
  return evening ? callForRoll(evening, { ...asked, formula }, users) : false;
}

export async function answer(input: unknown = {}): Promise<Play | null> {
  const { user = game.user.id, modifier: formula, edge } = checked(answerSchema, input);
  const open = needCall();
  if (!open) return null;
  const roller = calledRoller(open.evening, user);
  if (!roller) {
    warn(refuse("DOMINOES.call.refusal.notAwaited"));
    return null;
  }
  const usual = calledBonus(open.call, user).edge;
  return publicRoll(edge ?? usual, { ...roller, formula: formula ?? roller.formula });
}

export async function excuse(input: unknown): Promise<boolean> {
  const { user } = checked(v.strictObject({ user: idSchema }), input);
  const open = needCall();
  return open ? open.evening.send({ do: "excuse", call: open.call.id, who: user }) : false;
}

export async function endCall(input: unknown = {}): Promise<boolean> {
  const { cancel } = checked(v.strictObject({ cancel: v.optional(v.boolean()) }), input);
  const open = needCall();
  return open ? open.evening.send({ do: "endCall", call: open.call.id, as: cancel ? "cancelled" : "ended" }) : false;
}
