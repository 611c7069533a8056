import type { Game, StackPlace, StackPlan, TrackerPlan } from "../game.ts";
import { commandSchema, type Command } from "./commands.ts";
import { decide, needName, type World } from "./decide.ts";
import { eventSchema, type SkirmishEvent } from "./events.ts";
import { nextTurn, playOn, setUp } from "./flow.ts";
import { attempt, need } from "./play.ts";
import { sparse } from "./profile.ts";
import { setupSchema, stateSchema, type Setup, type State } from "./state.ts";
import { boneyard } from "./boneyard.ts";
import { undo } from "./undo.ts";
import { view, type View } from "./view.ts";

export interface SkirmishTypes {
  setup: Setup;
  state: State;
  command: Command;
  event: SkirmishEvent;
  view: View;
  world: World;
}

function stacks(state: State): StackPlan {
  const { sides, figures, options } = state;
  const shown = figures.flatMap(({ tiles = [], shown = 0 }) => tiles.slice(0, shown));
  const places: StackPlace[] = [
    { key: "table", type: "pile", label: "DOMINOES.skirmish.stack.table", holders: [], open: true, tiles: shown },
  ];
  for (const { id, name, users, hand = [] } of options.preview === "none" ? [] : sides) {
    const held = { name, holders: users, open: false };
    const tiles = figures.flatMap(({ side, tiles = [], shown = 0 }) => (side === id ? tiles.slice(shown) : []));
    places.push({ key: `laid-${id}`, type: "pile", label: "DOMINOES.skirmish.stack.laid", ...held, tiles });
    if (options.preview !== "hand") continue;
    places.push({ key: `hand-${id}`, type: "hand", label: "DOMINOES.skirmish.stack.hand", ...held, tiles: hand });
  }
  return { boneyard: boneyard(state), places };
}

function tracker({ options, turn, round, figures }: State): TrackerPlan | null {
  if (!options.tracker) return null;
  const picked = figures.flatMap(({ id, order }) => (order && round === turn ? [{ id, order }] : []));
  return { round: turn, acted: picked.sort((one, other) => one.order - other.order).map(({ id }) => id) };
}

function recordSetup({ options, sides, figures }: Setup): object {
  const teams = sides.flatMap(({ id, team }) => (team ? [[id, team]] : []));
  return {
    options,
    sides: sides.map(({ id }) => id),
    names: Object.fromEntries(sides.map(({ id, name }) => [id, name])),
    ...(teams.length > 0 && { teams: Object.fromEntries(teams) }),
    figures: figures.map(({ profile, hidden: _hidden, ...figure }) => ({ ...figure, ...sparse(profile) })),
  };
}

export const skirmish: Game<SkirmishTypes> = {
  name: "skirmish",
  upgrades: [],
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema, event: eventSchema },
  start: (setup, { random }) =>
    attempt(() => {
      setup.sides.forEach(needName);
      const play = setUp(setup);
      need(!play.state.ending, "noEnemies");
      nextTurn(play, random);
      playOn(play, random);
      return { state: play.state, events: play.events, steps: play.steps };
    }),
  decide,
  view,
  undo,
  close: (state) => ({ state, events: [], steps: [] }),
  recordSetup,
  recordStep: (step) => step,
  isOver: ({ ending }) => !!ending,
  pieces: ({ sides, figures }) =>
    sides.flatMap(({ id: side, users }) =>
      figures.filter((each) => each.side === side).map(({ id }) => ({ id, users })),
    ),
  marks: ({ figures }) =>
    figures.map(({ id, out, pinned }) => ({ id, dead: out === "killed", pinned: !out && !!pinned })),
  stacks,
  tracker,
  turn: (state) => state.turn,
};
