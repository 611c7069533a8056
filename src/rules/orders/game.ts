import type { Game } from "../game.ts";
import { commandSchema, type OrdersCommand } from "./commands.ts";
import { decide, finish } from "./decide.ts";
import { eventSchema, type Draft, type OrdersEvent } from "./events.ts";
import { enlistmentOf, faultIn, recruit, setupSchema, type OrdersSetup } from "./setup.ts";
import { draftOf, stateSchema, type OrdersState } from "./state.ts";
import { survey } from "./survey.ts";
import { undo } from "./undo.ts";
import { view, type OrdersView } from "./view.ts";
import type { OrdersWorld } from "./world.ts";

export interface OrdersTypes {
  setup: OrdersSetup;
  state: OrdersState;
  command: OrdersCommand;
  event: OrdersEvent;
  view: OrdersView;
  world: OrdersWorld;
}

export function deploy({ options, sides, bases }: OrdersSetup): OrdersState {
  const state: OrdersState = { options, sides, commands: [], units: [], round: 0, bound: 0, acted: [] };
  recruit(state, bases);
  return state;
}

export const orders: Game<OrdersTypes> = {
  name: "orders",
  upgrades: [],
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema, event: eventSchema },
  start(setup, { world }) {
    const fault = faultIn(setup);
    if (fault) return fault;
    const draft: Draft = { state: deploy(setup), events: [], steps: [] };
    survey(draft, world);
    return draftOf(draft);
  },
  decide,
  view,
  undo,
  close(state) {
    const draft: Draft = { state: draftOf(state), events: [], steps: [] };
    if (!state.over) finish(draft);
    return draftOf(draft);
  },
  recordSetup: (setup) => ({ options: { chart: setup.options.chart }, units: deploy(setup).units.map(enlistmentOf) }),
  recordStep: (step) => step,
  isOver: ({ over }) => !!over,
  pieces: ({ sides, units }) =>
    sides.flatMap(({ id: side, users }) =>
      units.flatMap((unit) => (unit.side === side ? unit.bases : [])).map((id) => ({ id, users })),
    ),
  marks: () => [],
  // A tile that gives pips goes straight back into its bag, so no tile ever lies anywhere.
  stacks: () => null,
  tracker: ({ options, round, acted }) => (options.tracker ? { round, acted } : null),
  turn: ({ bound }) => bound,
};
