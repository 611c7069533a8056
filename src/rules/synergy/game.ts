import type { Game } from "../game.ts";
import { decide } from "./decide.ts";
import { synergyOutline, type Synergy } from "./outline.ts";
import { replay } from "./replay.ts";
import { firstState } from "./state.ts";
import { undo } from "./undo.ts";

export const synergy: Game<Synergy> = {
  ...synergyOutline,
  start: ({ options }) => ({ state: firstState(options), events: [], steps: [] }),
  decide,
  undo,
  close: (state) => ({ state, events: [], steps: [] }),
  recordSetup: ({ options }) => ({ options }),
  replay,
};
