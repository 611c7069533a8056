import { nameText } from "../../../foundry/names.ts";
import { renderTemplate } from "../../../foundry/text.ts";
import type { Entry } from "../../../referee/stored.ts";
import type { SkirmishTypes } from "../../../rules/skirmish/game.ts";
import { turnsPlayed, type Seat, type State } from "../../../rules/skirmish/state.ts";
import type { RefereedSkirmish } from "../documents/figures.ts";
import { endingText, winnersOf } from "../wording.ts";
import { story } from "./cards.ts";
import { castOf, type Cast } from "./cast.ts";

/** A side, and the names of its figures. */
interface Force {
  name: string;
  standing: string[];
  killed: string[];
  removed: string[];
}

interface ReportContext {
  ending: string | null;
  turns: number;
  sides: Force[];
  anyRemoved: boolean;
  /** As HTML. */
  cards: string[];
}

/** Everyone can read a report, so a hidden figure is in it only once it has been killed, and then with no name. */
function forceOf(side: Seat, state: State, cast: Cast): Force {
  const present = state.figures.filter((figure) => figure.side === side.id);
  const gone = state.removed?.filter((figure) => figure.side === side.id) ?? [];
  const names = (figures: { id: string }[]): string[] => figures.map(({ id }) => nameText(cast.figure(id)));
  const seen = ({ id }: { id: string }): boolean => !cast.figure(id).hidden;
  return {
    name: side.name,
    standing: names(present.filter(({ out }) => out !== "killed").filter(seen)),
    killed: names([...present.filter(({ out }) => out === "killed"), ...gone.filter(({ killed }) => killed)]),
    removed: names(gone.filter(({ killed }) => !killed).filter(seen)),
  };
}

/** The forces as they stand, then the game as its cards told it. */
export async function report(entries: Entry<SkirmishTypes>[], running: RefereedSkirmish): Promise<string> {
  const { state } = running;
  const cast = castOf(running);
  const sides = state.sides.map((side) => forceOf(side, state, cast));
  const context: ReportContext = {
    ending: state.ending && endingText(winnersOf(state.ending, state.sides)),
    turns: turnsPlayed(state),
    sides,
    anyRemoved: sides.some(({ removed }) => removed.length),
    cards: await story(entries, cast),
  };
  return renderTemplate("skirmish/report", context);
}
