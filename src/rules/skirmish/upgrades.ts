import type { Upgrade } from "../game.ts";
import { setOrDelete } from "../optional.ts";
import type { Tile } from "../tiles/tile.ts";
import type { SkirmishEvent } from "./events.ts";
import { editSecret, pruneSecrets, setFaceDownTiles, setHand } from "./secrets.ts";
import type { Army, Figure, Seat, State } from "./state.ts";
import type { SkirmishStep } from "./steps.ts";
import { storedStep, type StoredStep } from "./stored-steps.ts";

/** A figure's `tiles` were all that had a value, of which the first `shown` lay face up. */
interface Version1 extends Omit<State, "sides" | "figures"> {
  sides: (Army & { hand?: Tile[]; bid?: Tile })[];
  figures: (Figure & { shown?: number })[];
}

/** No side has this id, so what lies under it is nobody's to see. */
const UNKNOWN_SIDE = "";

const secretsUnderOneKey: Upgrade = {
  state(stored) {
    const old = stored as Version1;
    const state: State = { ...old, sides: [], figures: [] };
    for (const { hand, bid, ...side } of old.sides) {
      state.sides.push(side);
      setHand(state, side.id, hand);
      setOrDelete(editSecret(state, side.id), "bid", bid);
    }
    for (const { tiles = [], shown = 0, ...rest } of old.figures) {
      const figure: Figure = rest;
      state.figures.push(figure);
      setOrDelete(figure, "tiles", tiles.slice(0, shown));
      setFaceDownTiles(state, figure, tiles.slice(shown));
    }
    pruneSecrets(state);
    return state;
  },
  entry({ events, steps }, later) {
    const { figures, removed = [] } = later as Pick<State, "figures" | "removed">;
    const sideOf = (id: string): string => {
      const figure = figures.find((each) => each.id === id) ?? removed.find((each) => each.id === id);
      return figure ? figure.side : UNKNOWN_SIDE;
    };
    return { events, steps: steps.map((step) => storedStep(step as SkirmishStep, sideOf)) };
  },
};

/** A change of seats repeated the side's briefing. */
function unbriefed<Change extends { do: string }>(change: Change): Change {
  if (change.do !== "side" || !("side" in change)) return change;
  const { briefing: _briefing, ...side } = change.side as Seat;
  return { ...change, side };
}

function withSides(step: StoredStep): StoredStep {
  const holds = (step.do === "deal" || step.do === "keep") && "secret" in step;
  return holds ? { ...step, sides: Object.keys(step.secret ?? {}) } : step;
}

const fitToBeSealed: Upgrade = {
  state: (state) => state,
  entry: ({ events, steps }) => ({
    events: (events as SkirmishEvent[]).map((event) =>
      event.type === "amend" ? { ...event, change: unbriefed(event.change) } : event,
    ),
    steps: (steps as StoredStep[]).map(unbriefed).map(withSides),
  }),
};

export const upgrades = [secretsUnderOneKey, fitToBeSealed];
