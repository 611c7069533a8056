import { Immer } from "immer";
import type { Decision, Outcome, Refusal, Step, UndoKind } from "./game.ts";
import { orRefusal } from "./decision.ts";

/** States are compared and stored as they are, and freezing each new one would walk all of it. */
const { produce } = new Immer({ autoFreeze: false });

/**
 * The only way in which a game's state changes, in play and in replay alike. It edits `state` in place and gives the
 * events. A step holds all chance and all facts of the map, and an illegal one fails a `require`.
 */
export type Apply<State, GameStep extends Step, Event> = (state: State, step: GameStep) => Event[];

/** A command in the making. */
export class Draft<State, GameStep extends Step, Event> implements Outcome<State, Event> {
  readonly events: Event[] = [];
  readonly steps: GameStep[] = [];
  #state: State;

  constructor(
    private readonly before: State,
    private readonly apply: Apply<State, GameStep, Event>,
  ) {
    this.#state = before;
  }

  /** A plain value, which is only to be read. It shares with earlier states all that has not changed. */
  get state(): State {
    return this.#state;
  }

  get changed(): boolean {
    return this.#state !== this.before;
  }

  take(step: GameStep): void {
    this.#state = produce(this.#state, (editable) => {
      // An event may hold parts of the editable state, which are revoked once it is finished.
      const events = JSON.stringify(this.apply(editable as State, step));
      this.events.push(...(JSON.parse(events) as Event[]));
    });
    this.steps.push(step);
  }

  /** Tells of something that changes nothing, such as a warning. */
  emit(event: Event): void {
    this.events.push(event);
  }

  get outcome(): Outcome<State, Event> {
    return { state: this.state, events: this.events, steps: this.steps };
  }
}

/** Decides a command: `settle` checks it, turns it into steps, and says who may take it back. */
export function decideWith<State, GameStep extends Step, Event>(
  state: State,
  apply: Apply<State, GameStep, Event>,
  settle: (draft: Draft<State, GameStep, Event>) => UndoKind,
): Decision<State, Event> | Refusal {
  return orRefusal(() => {
    const draft = new Draft(state, apply);
    const undo = settle(draft);
    return { ...draft.outcome, undo };
  });
}
