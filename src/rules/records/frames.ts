import * as v from "valibot";
import { Draft, type Apply } from "../draft.ts";
import { refuse, type Frame, type Refusal, type Step } from "../game.ts";
import { describeIssue } from "../limits.ts";

export function invalidRecord(cause: string): Refusal {
  return refuse("DOMINOES.records.invalid", { cause });
}

/** Throws the refusal of a record that does not fit `schema`. */
export function parseRecord<Output>(schema: v.GenericSchema<unknown, Output>, record: unknown): Output {
  const parsed = v.safeParse(schema, record, { abortEarly: true });
  if (!parsed.success) throw invalidRecord(describeIssue(parsed.issues));
  return parsed.output;
}

/** A frame, with the step that made it. The set-up has none. */
export interface StepFrame<State, Event, GameStep> extends Frame<State, Event> {
  step?: GameStep;
}

/** The set-up, and then one frame for each step. A later frame leaves the earlier ones as they were. */
export function* framesOf<State, GameStep extends Step, Event>(
  setUp: Frame<State, Event>,
  steps: Iterable<GameStep>,
  apply: Apply<State, GameStep, Event>,
): Generator<StepFrame<State, Event, GameStep>> {
  yield { state: setUp.state, events: setUp.events };
  let { state } = setUp;
  for (const step of steps) {
    const draft = new Draft(state, apply);
    draft.take(step);
    state = draft.state;
    yield { state, events: draft.events, step };
  }
}
