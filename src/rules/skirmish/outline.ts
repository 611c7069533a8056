import type { Outline, TrackerPlan } from "../game.ts";
import { commandSchema, type Command } from "./commands.ts";
import { eventSchema, type SkirmishEvent } from "./events.ts";
import type { MapFacts } from "./map-facts.ts";
import { secrecy } from "./secrecy.ts";
import { blankFaces, stacksOf } from "./stacks.ts";
import { setupSchema, stateSchema, type Setup, type State } from "./state.ts";
import { recordStep, type StoredStep } from "./stored-steps.ts";
import { upgrades } from "./upgrades.ts";
import { view, type View } from "./view.ts";

export interface SkirmishTypes {
  setup: Setup;
  state: State;
  command: Command;
  event: SkirmishEvent;
  view: View;
  world: MapFacts;
}

function tracker({ options, turn, round, figures }: State): TrackerPlan | null {
  if (!options.tracker) return null;
  const picked = figures.flatMap(({ id, order }) => (order && round === turn ? [{ id, order }] : []));
  return { round: turn, acted: picked.sort((one, other) => one.order - other.order).map(({ id }) => id) };
}

export const skirmishOutline: Outline<SkirmishTypes> = {
  name: "skirmish",
  upgrades,
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema, event: eventSchema },
  secrecy,
  view,
  recordStep: (step) => recordStep(step as StoredStep),
  isOver: ({ ending }) => !!ending,
  players: ({ sides }) => sides.flatMap(({ users }) => users),
  pieces: ({ sides, figures }) =>
    sides.flatMap(({ id: side, users }) =>
      figures.filter((each) => each.side === side).map(({ id, name }) => ({ id, users, name })),
    ),
  // A status would lie on a character's own sheet, and the map shows a pin without one.
  marks: ({ figures }) =>
    figures.map(({ id, out, pinned, character }) => ({
      id,
      dead: out === "killed",
      pinned: !out && !!pinned && !character,
    })),
  stacks: stacksOf,
  blankFaces,
  tracker,
  turn: (state) => state.turn,
};
