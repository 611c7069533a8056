import * as v from "valibot";
import type { EncounterPlan } from "../../../api-types.ts";
import type { SetupDraft } from "../../../foundry/encounter/setup-draft.ts";
import { concernsOf } from "../../../foundry/encounter/setup/concerns.ts";
import { forgetDraft } from "../../../foundry/encounter/setup/drafts.ts";
import { launch, vacant } from "../../../foundry/encounter/setup/launch.ts";
import { asGm, checked } from "../../../foundry/public.ts";
import { notify, warn } from "../../../foundry/text.ts";
import { isRefusal, refuse, type Refusal } from "../../../rules/game.ts";
import { idSchema } from "../../../rules/limits.ts";
import { viewedCombat } from "../../../ui/launchers.ts";
import { ask, questionsOf, START_LABELS } from "../../../ui/setup/questions.ts";
import { wargame } from "../wargame.ts";
import { showEncounter } from "../windows/lazy.ts";
import { DIFFICULTY_NAMES, judge, type Difficulty, type Verdict } from "./difficulty.ts";
import { missingSide, MONSTERS, PARTY, partyDraft, sideNamed } from "./party-draft.ts";
import { profilesToPlay, readEncounter, unadjusted, type Reading } from "./profiles.ts";

const whereSchema = v.strictObject({ combat: v.nullish(v.object({ id: idSchema })) });
const planSchema = v.strictObject({ ...whereSchema.entries, difficulty: v.optional(v.picklist(DIFFICULTY_NAMES)) });
const startSchema = v.strictObject({ ...planSchema.entries, monsters: v.optional(v.picklist(["gm", "module"])) });

interface Planned {
  draft: SetupDraft;
  readings: Reading[];
  verdict: Verdict;
}

/** The encounter that is meant, if the caller may start a game on it. Otherwise they are told why not. */
function encounterFor({ combat }: v.InferOutput<typeof whereSchema>): Combat.Implementation | null {
  if (!asGm()) return null;
  const found = vacant(combat ? (game.combats.get(combat.id) ?? null) : viewedCombat());
  return found ?? refused(refuse("DOMINOES.encounter.noEncounter"));
}

function refused(refusal: Refusal): null {
  warn(refusal);
  return null;
}

async function plan(combat: Combat.Implementation, difficulty: Difficulty | undefined): Promise<Planned | null> {
  const draft = partyDraft(combat);
  const readings = readEncounter(draft);
  const verdict = missingSide(draft) ?? (await judge(unadjusted(draft, readings), difficulty));
  if (isRefusal(verdict)) return refused(verdict);
  return { draft: { ...draft, profiles: profilesToPlay(readings, verdict) }, readings, verdict };
}

export function openEncounter(input: unknown = {}): boolean {
  const combat = encounterFor(checked(whereSchema, input));
  if (combat) showEncounter(combat);
  return !!combat;
}

export async function planEncounter(input: unknown = {}): Promise<EncounterPlan | null> {
  const request = checked(planSchema, input);
  const combat = encounterFor(request);
  const planned = combat && (await plan(combat, request.difficulty));
  if (!planned) return null;
  const { chance, reached, add, summary, details } = planned.verdict;
  const playing = profilesToPlay(planned.readings, planned.verdict);
  const figures = planned.readings.map(({ token: { uuid, name }, side, reasons, note }) => ({
    token: uuid,
    name,
    party: side === PARTY,
    profile: { ...playing[uuid] },
    reasons,
    note,
  }));
  return { chance, reached, add, summary, details, figures };
}

export async function startEncounter(input: unknown = {}): Promise<boolean> {
  const request = checked(startSchema, input);
  const combat = encounterFor(request);
  const planned = combat && (await plan(combat, request.difficulty));
  if (!planned) return false;
  const { draft, verdict } = planned;
  if (!verdict.reached) {
    notify([verdict.summary, ...verdict.details].join(" "), "warn");
    return false;
  }
  const monsters = sideNamed(draft, MONSTERS);
  if (monsters && request.monsters) monsters.auto = request.monsters === "module";
  const answers = await ask(questionsOf(concernsOf(draft, combat)), START_LABELS);
  // Another GM may have taken the encounter meanwhile.
  if (!answers || !encounterFor({ combat: { id: combat.id ?? "" } })) return false;
  const refusal = await launch(draft, combat, wargame.starter, answers);
  if (refusal) warn(refusal);
  else forgetDraft({ combat, scene: combat.scene }, "skirmish");
  return !refusal;
}
