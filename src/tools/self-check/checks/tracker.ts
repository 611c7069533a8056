import { TrackerSteps } from "../../../referee/reconcile/tracker.ts";
import type { TrackerPlan } from "../../../rules/game.ts";
import { turnStarts } from "../../../foundry/compat.ts";
import { trackerPort } from "../../../foundry/tracker.ts";
import { expectSame, until } from "../../../foundry/trial/expect.ts";
import { A, B, C, D, E, F, stageEncounter } from "../../../foundry/trial/scratch.ts";

/** Foundry runs turn events after the update that causes them, and nothing waits for them. */
const EVENTS_WITHIN = 2_000;

/** `turns` are those that should start, each as its round and its figure's name. */
async function expectTurns(plans: TrackerPlan[], turns: string[]): Promise<void> {
  const combat = await stageEncounter();
  const started = turnStarts(combat);
  const steps = new TrackerSteps({ ...trackerPort(combat), disobeyed: () => started.push("disobeyed") });
  for (const plan of plans) {
    steps.note(plan);
    for (const write of steps.writes()) await write;
  }
  await until(() => started.length >= turns.length, EVENTS_WITHIN);
  const current = `${combat.round}${combat.combatant?.name}`;
  expectSame({ started, current }, { started: turns, current: turns.at(-1) });
}

export function turnOrder(): Promise<void> {
  const plans = [
    { round: 1, acted: [C] },
    { round: 1, acted: [C, A, E] },
    { round: 2, acted: [E] },
    { round: 2, acted: [E, B] },
    // An undo.
    { round: 2, acted: [E] },
    { round: 3, acted: [D, A] },
  ];
  return expectTurns(plans, ["1C", "1A", "1E", "2E", "2B", "3D", "3A"]);
}

/** No document says which turn events Foundry runs for `turn: null`, so that has a row of its own. */
export function openRound(): Promise<void> {
  const plans = [
    { round: 1, acted: [] },
    { round: 1, acted: [C] },
    { round: 2, acted: [] },
    { round: 2, acted: [F, B] },
  ];
  return expectTurns(plans, ["1C", "2F", "2B"]);
}
