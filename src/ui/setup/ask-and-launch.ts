import { concernsOf } from "../../foundry/encounter/setup/concerns.ts";
import { launch, type Starter } from "../../foundry/encounter/setup/launch.ts";
import type { SetupDraft } from "../../foundry/encounter/setup-draft.ts";
import { warn } from "../../foundry/text.ts";
import { ask, questionsOf, START_LABELS } from "./questions.ts";

const APPLY_LABELS = { ...START_LABELS, title: "DOMINOES.setup.ask.applyTitle", yes: "DOMINOES.setup.ask.apply" };

interface Launching {
  draft: SetupDraft;
  starter: Starter;
  /** Brings the draft into line with the world, and gives the encounter that it may use now. */
  refresh(): Combat.Implementation | null;
}

/** Puts the set-up's questions to the GM and then starts the game, or changes a running one. Says whether it did. */
export async function askAndLaunch(launching: Launching): Promise<boolean> {
  const { draft, starter, refresh } = launching;
  const before = refresh();
  const fault = starter.check(draft);
  if (fault) {
    warn(fault);
    return false;
  }
  const questions = questionsOf(concernsOf(draft, before, starter.underWay));
  const answers = await ask(questions, starter.underWay ? APPLY_LABELS : START_LABELS);
  if (!answers) return false;
  // The answers hold only for what was asked, and the world may have changed meanwhile.
  const combat = refresh();
  const questionsNow = questionsOf(concernsOf(draft, combat, starter.underWay));
  if (JSON.stringify(questionsNow) !== JSON.stringify(questions)) return askAndLaunch(launching);
  const refusal = await launch(draft, combat, starter, answers);
  if (refusal) warn(refusal);
  return !refusal;
}
