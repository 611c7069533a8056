import * as v from "valibot";
import { require } from "../decision.ts";
import type { Frame } from "../game.ts";
import { LIMITS, listSchema } from "../limits.ts";
import { framesOf, parseRecord } from "../records/frames.ts";
import { apply } from "./apply.ts";
import type { SynergyEvent } from "./events.ts";
import { firstState, optionsSchema, type State } from "./state.ts";
import { stepSchema, type SynergyStep } from "./steps.ts";

const recordSchema = v.object({
  options: v.optional(optionsSchema, {}),
  steps: listSchema(stepSchema, LIMITS.steps),
});

/** The state forgets a play once its tile has gone back, so only the whole record shows that an id is used twice. */
function* withUniqueIds(steps: SynergyStep[]): Generator<SynergyStep> {
  const ids = new Set<string>();
  for (const step of steps) {
    if (step.do === "play") {
      require(!ids.has(step.id), "DOMINOES.synergy.refusal.sameId", { id: step.id });
      ids.add(step.id);
    }
    yield step;
  }
}

export function* replay(record: unknown): Generator<Frame<State, SynergyEvent>> {
  const { options, steps } = parseRecord(recordSchema, record);
  yield* framesOf({ state: firstState(options), events: [] }, withUniqueIds(steps), apply);
}
