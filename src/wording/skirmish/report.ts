import type { SkirmishEvent } from "../../rules/skirmish/events.ts";
import { turnsPlayed, type Seat, type State } from "../../rules/skirmish/state.ts";
import type { PendingCard } from "../card.ts";
import type { StoredName } from "../names.ts";
import { outcomeContext } from "../outcome.ts";
import { battleReport, type Chapter, type Press } from "../report.ts";
import { t } from "../text.ts";
import type { Cast } from "./cast.ts";
import { outcomeOf } from "./outcome.ts";
import { endingText, winnersOf } from "./phrases.ts";
import { publicCard, rulingsIn } from "./story.ts";

/** A side, and the names of its figures. */
interface Force {
  name: string;
  standing: StoredName[];
  killed: StoredName[];
  removed: StoredName[];
}

interface ForcesContext {
  sides: Force[];
  anyRemoved: boolean;
}

/** Everyone can read a report, so a hidden figure is in it only once it has been killed, and then with no name. */
function forceOf(side: Seat, state: State, cast: Cast): Force {
  const present = state.figures.filter((figure) => figure.side === side.id);
  const gone = state.removed?.filter((figure) => figure.side === side.id) ?? [];
  const names = (figures: { id: string }[]): StoredName[] => figures.map(({ id }) => cast.figure(id));
  const seen = ({ id }: { id: string }): boolean => !cast.figure(id).hidden;
  return {
    name: side.name,
    standing: names(present.filter(({ out }) => out !== "killed").filter(seen)),
    killed: names([...present.filter(({ out }) => out === "killed"), ...gone.filter(({ killed }) => killed)]),
    removed: names(gone.filter(({ killed }) => !killed).filter(seen)),
  };
}

function forcesContext(state: State, cast: Cast): ForcesContext {
  const sides = state.sides.map((side) => forceOf(side, state, cast));
  return { sides, anyRemoved: sides.some(({ removed }) => removed.length) };
}

/** What came before the first turn is at place 0. */
function byTurn(events: SkirmishEvent[]): SkirmishEvent[][] {
  const turns: SkirmishEvent[][] = [[]];
  for (const event of events) {
    if (event.type === "turn") turns.push([]);
    turns.at(-1)?.push(event);
  }
  return turns;
}

function cardHtml({ definition, data, rows }: PendingCard, press: Press): Promise<string> {
  return press.render(definition.template, definition.context(data(), rows()), definition.partials);
}

/** A turn as its cards told it, with the reveal as the GM's rulings left it. */
async function chapterOf(events: SkirmishEvent[], turn: number, cast: Cast, press: Press): Promise<Chapter> {
  const sources = { cast, rulings: rulingsIn(events), told: [] };
  const cards = events.flatMap((event) => publicCard(event, sources) ?? []);
  return {
    title: turn ? t("DOMINOES.report.turn", { turn }) : t("DOMINOES.report.deployment"),
    parts: await Promise.all(cards.map((card) => cardHtml(card, press))),
  };
}

export async function reportOf(state: State, events: SkirmishEvent[], cast: Cast, press: Press): Promise<string> {
  const { ending } = state;
  const played = t("DOMINOES.skirmish.report.turns", { count: turnsPlayed(state) });
  const battle = {
    title: ending ? endingText(winnersOf(ending, state.sides)) : t("DOMINOES.skirmish.report.unfinished"),
    notes: ending ? [played, t(`DOMINOES.skirmish.ending.${ending.why}`)] : [played],
    outcome: outcomeContext(outcomeOf(state, events, cast)),
    forces: await press.render("skirmish/report", forcesContext(state, cast)),
    chapters: await Promise.all(byTurn(events).map((each, turn) => chapterOf(each, turn, cast, press))),
  };
  return battleReport(battle, press);
}
