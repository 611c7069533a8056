import type { Mention } from "../../../foundry/names.ts";
import type { RunningSkirmish } from "../documents/figures.ts";
import { renderTemplate } from "../../../foundry/text.ts";
import type { Entry } from "../../../referee/stored.ts";
import type { SkirmishTypes } from "../../../rules/skirmish/game.ts";
import { turnsPlayed, type Seat, type State } from "../../../rules/skirmish/state.ts";
import { story } from "./cards.ts";
import { castOf, type Cast } from "./cast.ts";
import { endingText } from "../wording.ts";

interface Force {
  name: string;
  standing: Mention[];
  killed: Mention[];
  removed: Mention[];
}

/** Everyone can read a report, so a hidden figure is in it only once it has been killed, and then with no name. */
function forceOf(side: Seat, state: State, cast: Cast): Force {
  const present = state.figures.filter((figure) => figure.side === side.id);
  const gone = state.removed?.filter((figure) => figure.side === side.id) ?? [];
  const named = (figures: { id: string }[]): Mention[] => figures.map(({ id }) => cast.figure(id));
  const seen = (figures: { id: string }[]): Mention[] => named(figures).filter(({ hidden }) => !hidden);
  return {
    name: side.name,
    standing: seen(present.filter(({ out }) => out !== "killed")),
    killed: named([...present.filter(({ out }) => out === "killed"), ...gone.filter(({ killed }) => killed)]),
    removed: seen(gone.filter(({ killed }) => !killed)),
  };
}

/** The forces as they stand, then the game as its cards told it. */
export async function report(entries: Entry<SkirmishTypes>[], running: RunningSkirmish): Promise<string> {
  const { state } = running;
  const cast = castOf(running);
  const sides = state.sides.map((side) => forceOf(side, state, cast));
  return renderTemplate("skirmish/report", {
    turns: turnsPlayed(state),
    sides,
    anyRemoved: sides.some(({ removed }) => removed.length),
    ending: state.ending && endingText(state.ending, state.sides),
    cards: await story(entries, cast),
  });
}
