import { orRefusal, require } from "../decision.ts";
import { isRefusal, type Context, type Game, type Outcome, type Refusal } from "../game.ts";
import { afresh } from "./afresh.ts";
import { setUp } from "./apply.ts";
import { decide, requireName } from "./decide.ts";
import type { SkirmishEvent } from "./events.ts";
import { nextTurn, playOn } from "./flow.ts";
import type { MapFacts } from "./map-facts.ts";
import { skirmishOutline, type SkirmishTypes } from "./outline.ts";
import { recordSetup, replay } from "./replay.ts";
import type { Setup, State } from "./state.ts";
import { decideSteps } from "./stepper.ts";
import { undo } from "./undo.ts";

function start(setup: Setup, { random, world }: Context<MapFacts>): Outcome<State, SkirmishEvent> | Refusal {
  const state = orRefusal(() => {
    setup.sides.forEach(requireName);
    return setUp(setup);
  });
  if (isRefusal(state)) return state;
  return decideSteps(
    state,
    (deciding) => {
      require(!state.ending, "DOMINOES.skirmish.refusal.noEnemies");
      nextTurn(deciding, random);
      playOn(deciding, random);
      return "never";
    },
    world,
  );
}

export const skirmish: Game<SkirmishTypes> = {
  ...skirmishOutline,
  start,
  decide,
  undo,
  afresh,
  close: (state) => ({ state, events: [], steps: [] }),
  recordSetup,
  replay,
};
