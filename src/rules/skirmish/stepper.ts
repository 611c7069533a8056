import { decideWith, type Apply } from "../draft.ts";
import type { Decision, Refusal, UndoKind } from "../game.ts";
import { apply } from "./apply.ts";
import type { SkirmishEvent } from "./events.ts";
import { IndexedState } from "./indexed-state.ts";
import type { MapFacts } from "./map-facts.ts";
import type { State } from "./state.ts";
import type { SkirmishStep } from "./steps.ts";
import { plainStep, storedStep, type StoredStep } from "./stored-steps.ts";

/** A game that is read through `game`, and changed only by taking steps. */
export interface Stepper {
  readonly game: IndexedState;
  /** With no map nobody is inside an objective, and reserves need no placing. */
  readonly facts?: MapFacts;
  take(step: SkirmishStep): void;
}

/** A command in the making. */
export interface Deciding extends Stepper {
  readonly events: readonly SkirmishEvent[];
  emit(event: SkirmishEvent): void;
}

/** `apply` for one run of steps from the state of `game`, whose index then serves them all. */
export function applyAlong(game: IndexedState): Apply<State, StoredStep, SkirmishEvent> {
  return (editable, step) => {
    game.follow(editable);
    return apply(game, plainStep(step));
  };
}

/** `decideWith`, with one index for all the steps, and their secrets put away as they are taken. */
export function decideSteps(
  state: State,
  settle: (deciding: Deciding) => UndoKind,
  facts?: MapFacts,
): Decision<State, SkirmishEvent> | Refusal {
  const game = new IndexedState(state);
  const sideOf = (id: string): string => game.figure(id).side;
  const applyStep = applyAlong(game);
  // A draft copies the events that it is handed, which would be a third of a large reveal. These hold no proxy.
  const applyQuietly: typeof applyStep = (editable, step) => {
    applyStep(editable, step);
    return [];
  };
  return decideWith(state, applyQuietly, (draft) =>
    settle({
      game,
      facts,
      events: draft.events,
      emit: (event) => draft.emit(event),
      take(step) {
        draft.take(storedStep(step, sideOf));
        game.follow(draft.state);
        for (const event of game.events) draft.emit(event);
      },
    }),
  );
}
