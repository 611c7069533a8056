import type { Outline } from "../game.ts";
import { commandSchema, type OrdersCommand } from "./commands.ts";
import { eventSchema, type StoredEvent } from "./events.ts";
import { marksOf, stacksOf } from "./fight/table.ts";
import type { MapFacts } from "./map-facts.ts";
import { secrecy } from "./secrecy.ts";
import { setupSchema, type OrdersSetup } from "./setup.ts";
import { stateSchema, type OrdersState } from "./state.ts";
import { openStep, type StoredStep } from "./steps.ts";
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

export const ordersOutline: Outline<OrdersTypes> = {
  name: "orders",
  upgrades: UPGRADES,
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema, event: eventSchema },
  secrecy,
  view,
  recordStep: (step) => openStep(step as StoredStep),
  isOver: ({ over }) => !!over,
  players: ({ sides }) => sides.flatMap(({ users }) => users),
  pieces: ({ sides, units }) =>
    sides.flatMap(({ id: side, users }) =>
      units.filter((unit) => unit.side === side).flatMap(({ bases, name }) => bases.map((id) => ({ id, users, name }))),
    ),
  marks: marksOf,
  stacks: stacksOf,
  tracker: ({ options, round, acted }) => (options.tracker ? { round, acted } : null),
  turn: ({ bound }) => bound,
};
