import { isRefusal, type Refusal } from "../../rules/game.ts";
import type { Scenario } from "../../rules/scenario/schema.ts";
import { fillEncounter, newEncounter, saveDraft } from "../encounter/setup-draft.ts";
import { launch, NOTHING_ASKED, type Starter } from "../encounter/setup/launch.ts";
import { notify } from "../text.ts";
import { missingNotice } from "./pictures.ts";
import type { Seating } from "./seating.ts";
import { stageScenario, type Staged } from "./stage.ts";

/** With no `starter` the encounter is left for the GM to set up. */
async function begin(
  { scene, draft }: Staged,
  combat: Combat.Implementation,
  starter?: Starter,
): Promise<Refusal | null> {
  const refusal = await fillEncounter(combat, draft);
  if (refusal) return refusal;
  await saveDraft(combat, draft);
  await scene.activate();
  return starter ? launch(draft, combat, starter, NOTHING_ASKED) : null;
}

/**
 * Takes everyone to a new scene of a scenario, and with a `starter` starts its game. If that is refused or fails, the
 * world is left as it was.
 */
export async function openScenario(
  scenario: Scenario,
  seating: Seating,
  starter?: Starter,
): Promise<Combat.Implementation | Refusal> {
  const before = game.scenes.active;
  const staged = await stageScenario(scenario, seating);
  let combat: Combat.Implementation | undefined;
  let outcome: Combat.Implementation | Refusal | undefined;
  try {
    combat = await newEncounter(staged.scene);
    outcome = (await begin(staged, combat, starter)) ?? combat;
  } finally {
    if (!outcome || isRefusal(outcome)) {
      if (staged.scene.active) await before?.activate();
      await combat?.delete();
      await staged.discard();
    }
  }
  if (!isRefusal(outcome) && staged.missing.size) notify(missingNotice(staged.missing), "warn", true);
  return outcome;
}
