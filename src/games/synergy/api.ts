import * as v from "valibot";
import type { SynergyApi, RunningEvening as Evening } from "../../api-types.ts";
import { nameSchema } from "../../rules/limits.ts";
import { synergyOutline } from "../../rules/synergy/outline.ts";
import { rollModeSchema } from "../../rules/synergy/privacy.ts";
import { edgeSchema, optionsSchema } from "../../rules/synergy/state.ts";
import { modifierSchema } from "../../rules/synergy/steps.ts";
import { asGm, checked } from "../../foundry/public.ts";
import { gameApi } from "../../ui/api/calls.ts";
import { rollMode } from "./documents/roll-modes.ts";
import { quickRoll } from "./documents/rolls.ts";
import { runningEvening, type RunningEvening } from "./documents/evening.ts";
import { groupRollOf } from "./documents/group-roll.ts";
import { openTray } from "./windows/tray.ts";

const rollSchema = v.strictObject({
  modifier: v.optional(v.union([modifierSchema, nameSchema]), 0),
  label: v.optional(nameSchema, ""),
  edge: v.optional(edgeSchema, "normal"),
  mode: v.optional(rollModeSchema),
});

function describeEvening({ view }: RunningEvening): Evening {
  const hands = Object.fromEntries(view.seats.map(({ user, hand }) => [user, hand]));
  return { chain: view.chain.map(({ tile }) => tile), boneyard: view.boneyard, stakes: view.stakes, hands };
}

export const synergyApi: SynergyApi = {
  ...gameApi(synergyOutline, { open: openTray }, describeEvening),

  async start(input = {}) {
    const options = checked(v.strictObject(optionsSchema.entries), input);
    if (!asGm()) return false;
    const { startSynergy } = await import("./documents/start.ts");
    return !!(await startSynergy(options));
  },

  async roll(request = {}) {
    const { modifier, label, edge, mode } = checked(rollSchema, request);
    return quickRoll(edge, { formula: String(modifier), label }, rollMode(mode));
  },

  call: async (request) => (await import("./call-api.ts")).call(request),
  answer: async (request) => (await import("./call-api.ts")).answer(request),
  excuse: async (request) => (await import("./call-api.ts")).excuse(request),
  endCall: async (request) => (await import("./call-api.ts")).endCall(request),

  lastCall() {
    const call = runningEvening()?.view.call;
    return call ? groupRollOf(call) : null;
  },
};
