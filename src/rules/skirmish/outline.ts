import type { Outline, StackPlace, StackPlan, TrackerPlan } from "../game.ts";
import { boneyardOf } from "./boneyard.ts";
import { commandSchema, type Command } from "./commands.ts";
import { eventSchema, type SkirmishEvent } from "./events.ts";
import type { MapFacts } from "./map-facts.ts";
import { secrecy } from "./secrecy.ts";
import { faceDownTiles, handOf } from "./secrets.ts";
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

function stacks(state: State): StackPlan {
  const { sides, figures, options } = state;
  const shown = figures.flatMap(({ tiles = [] }) => tiles);
  const places: StackPlace[] = [
    { key: "table", type: "pile", label: "DOMINOES.skirmish.stack.table", holders: [], open: true, tiles: shown },
  ];
  for (const { id, name, users } of options.preview === "none" ? [] : sides) {
    const held = { name, holders: users, open: false };
    const tiles = figures.flatMap((figure) => (figure.side === id ? faceDownTiles(state, figure) : []));
    places.push({ key: `laid-${id}`, type: "pile", label: "DOMINOES.skirmish.stack.laid", ...held, tiles });
    if (options.preview !== "hand") continue;
    const hand = handOf(state, id);
    places.push({ key: `hand-${id}`, type: "hand", label: "DOMINOES.skirmish.stack.hand", ...held, tiles: hand });
  }
  return { boneyard: boneyardOf(state).tiles, places };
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
  stacks,
  tracker,
  turn: (state) => state.turn,
};
