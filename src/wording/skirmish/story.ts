import type { EventOf, SkirmishEvent } from "../../rules/skirmish/events.ts";
import { pending, type PendingCard } from "../card.ts";
import type { Cast } from "./cast.ts";
import { firstMoveCard, firstMoveData } from "./first-move-card.ts";
import { revealCard } from "./reveal-card.ts";
import { revealData, rulingRows } from "./reveal-data.ts";
import { newsOf, rosterCard, rosterData, sameNews, type News } from "./roster-card.ts";
import { rulingCard, rulingData } from "./ruling-card.ts";

/** What cards are written from, besides their own events. */
export interface Sources {
  cast: Cast;
  /** The GM's rulings on the reveal of this turn. */
  rulings: EventOf<"result">[];
  /** What is not to be told again. */
  told: News[];
}

export function rulingsIn(events: SkirmishEvent[]): EventOf<"result">[] {
  return events.filter((event) => event.type === "result");
}

/** Tells either of hidden figures alone, or of the others. */
export function newsCard(event: SkirmishEvent, { cast, told }: Sources, hidden: boolean): PendingCard | null {
  const news = newsOf(event)
    .filter(({ figure }) => !!cast.figure(figure).hidden === hidden)
    .filter((each) => !told.some((old) => sameNews(old, each)));
  return news.length ? pending(rosterCard, () => rosterData(news, cast)) : null;
}

/** The card that everyone may read of an event. The ending's needs the whole game, and is not among them. */
export function publicCard(event: SkirmishEvent, sources: Sources): PendingCard | null {
  const { cast, rulings } = sources;
  switch (event.type) {
    case "initiative":
      return pending(firstMoveCard, () => firstMoveData(event, cast));
    case "reveal":
      return pending(
        revealCard,
        () => revealData(event, cast),
        () => rulingRows(event, rulings),
      );
    case "reserves":
    case "arrive":
      return newsCard(event, sources, false);
    case "other": {
      const who = cast.figure(event.figure);
      return who.hidden ? null : pending(rulingCard, () => ({ type: event.type, who }));
    }
    case "yield": {
      const [first = ""] = event.figures;
      return pending(rulingCard, () => ({ type: event.type, who: cast.figure(first), yielding: event.yielding }));
    }
    case "afresh":
      return pending(rulingCard, () => ({ type: event.type, side: cast.side(event.side) }));
    case "resumed":
      return pending(rulingCard, () => event);
    case "amend": {
      const data = rulingData(event.change, cast);
      return data ? pending(rulingCard, () => data) : newsCard(event, sources, false);
    }
    default:
      return null;
  }
}
