import { Draft } from "../decision.ts";
import type { Game } from "../game.ts";
import { apply } from "./apply.ts";
import { commandSchema, type OrdersCommand } from "./commands.ts";
import { decide } from "./decide.ts";
import { eventSchema, type StoredEvent } from "./events.ts";
import type { MapFacts } from "./map-facts.ts";
import { deploy, replay, type RecordedSetup } from "./replay.ts";
import { faultIn, rosterOf, setupSchema, type OrdersSetup } from "./setup.ts";
import { stateSchema, type OrdersState } from "./state.ts";
import { openStep, type StoredStep } from "./steps.ts";
import { survey } from "./survey.ts";
import { undo } from "./undo.ts";
import { UPGRADES } from "./upgrades.ts";
import { view, type OrdersView } from "./view.ts";

export interface OrdersTypes {
  setup: OrdersSetup;
  state: OrdersState;
  command: OrdersCommand;
  event: StoredEvent;
  view: OrdersView;
  world: MapFacts;
}

function recordSetup({ options, sides, bases }: OrdersSetup): RecordedSetup {
  return { options, sides, ...rosterOf(bases) };
}

export const orders: Game<OrdersTypes> = {
  name: "orders",
  upgrades: UPGRADES,
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema, event: eventSchema },
  start(setup, { world }) {
    const fault = faultIn(setup);
    if (fault) return fault;
    const draft = new Draft(deploy(recordSetup(setup)), apply);
    survey(draft, world);
    return draft.outcome;
  },
  decide,
  view,
  undo,
  close(state) {
    const draft = new Draft(state, apply);
    if (!state.over) draft.take({ do: "end" });
    return draft.outcome;
  },
  recordSetup,
  recordStep: (step) => openStep(step as StoredStep),
  replay,
  isOver: ({ over }) => !!over,
  players: ({ sides }) => sides.flatMap(({ users }) => users),
  pieces: ({ sides, units }) =>
    sides.flatMap(({ id: side, users }) =>
      units.filter((unit) => unit.side === side).flatMap(({ bases, name }) => bases.map((id) => ({ id, users, name }))),
    ),
  marks: () => [],
  // A tile that gives pips goes straight back into its bag, so no tile ever lies anywhere.
  stacks: () => null,
  tracker: ({ options, round, acted }) => (options.tracker ? { round, acted } : null),
  turn: ({ bound }) => bound,
};
