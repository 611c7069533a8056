import type { SkirmishEvent } from "../../rules/skirmish/events.ts";
import { statusOf, turnsPlayed, type Figure, type State } from "../../rules/skirmish/state.ts";
import type { PendingCard } from "../card.ts";
import type { StoredName } from "../names.ts";
import { outcomeContext } from "../outcome.ts";
import { battleReport, type Chapter, type Press } from "../report.ts";
import { t } from "../text.ts";
import type { Cast } from "./cast.ts";
import { outcomeOf } from "./outcome.ts";
import { endingText, winnersOf } from "./phrases.ts";
import { publicCard, rulingsIn } from "./story.ts";

/** What can have become of a figure. The first two always have a column. */
const FATES = ["standing", "killed", "reserve", "exited", "fled", "removed"] as const;
type Fate = (typeof FATES)[number];

interface ForcesContext {
  headings: string[];
  /** Each has the names of its figures under each heading. */
  sides: { name: string; columns: StoredName[][] }[];
}

function fateOf(figure: Figure): Fate {
  const status = statusOf(figure);
  return status === "pinned" ? "standing" : status;
}

function headingOf(fate: Fate): string {
  return fate === "removed" ? t("DOMINOES.skirmish.report.removed") : t(`DOMINOES.skirmish.result.${fate}`);
}

/** Everyone can read a report, so a hidden figure is in it only once it has been killed, and then with no name. */
function forcesContext({ sides, figures, removed = [] }: State, cast: Cast): ForcesContext {
  const all = [
    ...figures.map((figure) => ({ ...figure, fate: fateOf(figure) })),
    ...removed.map((figure) => ({ ...figure, fate: figure.killed ? "killed" : "removed" })),
  ];
  const told = all.filter(({ id, fate }) => fate === "killed" || !cast.figure(id).hidden);
  const fates = FATES.filter((fate, place) => place < 2 || told.some((figure) => figure.fate === fate));
  const namesOf = (side: string, fate: Fate): StoredName[] =>
    told.filter((figure) => figure.side === side && figure.fate === fate).map(({ id }) => cast.figure(id));
  return {
    headings: fates.map(headingOf),
    sides: sides.map(({ id, name }) => ({ name, columns: fates.map((fate) => namesOf(id, fate)) })),
  };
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
