import * as v from "valibot";
import type { Outline, StackPlace, StackPlan } from "../game.ts";
import { upright } from "../tiles/tile.ts";
import { commandSchema, type Command } from "./commands.ts";
import type { MapFacts } from "./decide.ts";
import { eventSchema, type SynergyEvent } from "./events.ts";
import { recordStep } from "./secrets.ts";
import { boneyard, heldTiles, holdingOf, optionsSchema, stateSchema, type State } from "./state.ts";
import { UPGRADES } from "./upgrades.ts";
import { view, type View } from "./view.ts";

/** An evening has no turns, so it is cut into runs of this many commands. Undo reaches through a whole one at least. */
const COMMANDS_A_TURN = 100;

const setupSchema = v.object({ options: v.optional(optionsSchema, {}) });

export interface Synergy {
  setup: v.InferOutput<typeof setupSchema>;
  state: State;
  command: Command;
  event: SynergyEvent;
  view: View;
  world: MapFacts;
}

function stacks(state: State): StackPlan {
  const chain = state.chain.map((bone) => upright(bone.tile));
  const hands = state.seats.map(({ user, name }): StackPlace => {
    const tiles = heldTiles(holdingOf(state, user)).map(upright);
    return {
      key: `hand-${user}`,
      type: "hand",
      label: "DOMINOES.synergy.stack.hand",
      name,
      holders: [user],
      open: true,
      tiles,
    };
  });
  return {
    boneyard: boneyard(state),
    places: [
      { key: "chain", type: "pile", label: "DOMINOES.synergy.stack.chain", holders: [], open: true, tiles: chain },
      ...hands,
    ],
  };
}

export const synergyOutline: Outline<Synergy> = {
  name: "synergy",
  upgrades: UPGRADES,
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema, event: eventSchema },
  view,
  recordStep,
  isOver: () => false,
  players: ({ seats }) => seats.map(({ user }) => user),
  pieces: () => [],
  marks: () => [],
  stacks,
  tracker: () => null,
  turn: (state) => 1 + Math.floor(state.serial / COMMANDS_A_TURN),
};
