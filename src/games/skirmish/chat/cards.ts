import type { CardContent, CardKind, DrawnKind } from "../../../foundry/card-kind.ts";
import type { ChatCard } from "../../../referee/ports.ts";
import type { Entry } from "../../../referee/stored.ts";
import { notUndone } from "../../../referee/undo.ts";
import type { EventOf, SkirmishEvent } from "../../../rules/skirmish/events.ts";
import type { SkirmishTypes } from "../../../rules/skirmish/game.ts";
import type { RefereedSkirmish } from "../documents/figures.ts";
import { winnersOf } from "../wording.ts";
import { castOf, type Cast } from "./cast.ts";
import { firstMoveCard, firstMoveData } from "./first-move-card.ts";
import { revealCard } from "./reveal-card.ts";
import { revealData, rulingRows } from "./reveal-data.ts";
import { newsOf, oldNews, rosterCard, rosterData, sameNews, type News } from "./roster-card.ts";
import { rulingCard, rulingData } from "./ruling-card.ts";

type SkirmishEntry = Entry<SkirmishTypes>;

export const CARD_KINDS: DrawnKind[] = [firstMoveCard, revealCard, rulingCard, rosterCard];

/** A card whose data is worked out only when it is asked for. */
interface PendingCard {
  content(): Promise<CardContent>;
  html(): Promise<string>;
}

/** What cards are written from, besides their own events. */
interface Sources {
  cast: Cast;
  /** The entries whose rulings count. */
  ruling: SkirmishEntry[];
  /** What is not to be told again. */
  told: News[];
}

function pending<Data, Row>(kind: CardKind<Data, Row>, data: () => Data, rows?: () => Row[]): PendingCard {
  return { content: () => kind.content(data(), rows?.()), html: () => kind.html(data(), rows?.()) };
}

function rulingsIn(entries: SkirmishEntry[], turn: number): EventOf<"result">[] {
  const events = entries.filter((entry) => entry.turn === turn).flatMap((entry) => entry.events);
  return events.filter((event) => event.type === "result");
}

/** Tells either of hidden figures alone, or of the others. */
function newsCard(event: SkirmishEvent, { cast, told }: Sources, hidden: boolean): PendingCard | null {
  const news = newsOf(event)
    .filter(({ figure }) => !!cast.figure(figure).hidden === hidden)
    .filter((each) => !told.some((old) => sameNews(old, each)));
  return news.length ? pending(rosterCard, () => rosterData(news, cast)) : null;
}

function publicCard(event: SkirmishEvent, sources: Sources): PendingCard | null {
  const { cast, ruling } = sources;
  switch (event.type) {
    case "initiative":
      return pending(firstMoveCard, () => firstMoveData(event, cast));
    case "reveal":
      return pending(
        revealCard,
        () => revealData(event, cast),
        () => rulingRows(event, rulingsIn(ruling, event.turn)),
      );
    case "over":
      return pending(rulingCard, () => ({ type: event.type, winners: winnersOf(event, cast.sides), why: event.why }));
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

/** A card is keyed by its event's place in the log. */
function keyed(
  { seq, events }: SkirmishEntry,
  cardOf: (event: SkirmishEvent) => PendingCard | null,
): ChatCard<CardContent>[] {
  return events.flatMap((event, index) => {
    const card = cardOf(event);
    return card ? [{ key: `${seq}-${index}`, content: card.content }] : [];
  });
}

/** That a hidden figure has come or gone is for the GMs alone. */
function whispered(entry: SkirmishEntry, sources: Sources): ChatCard<CardContent>[] {
  return keyed(entry, (event) => newsCard(event, sources, true)).map(({ key, content }) => {
    const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
    return { key: `${key}-gm`, content: async () => ({ ...(await content()), whisper }) };
  });
}

/** A ruling, or the undoing of one, amends the reveal's card. */
function amendedReveal(entry: SkirmishEntry, entries: SkirmishEntry[], cast: Cast): ChatCard<CardContent>[] {
  const soFar = entries.filter(({ seq }) => seq <= entry.seq);
  const concerned = soFar.filter(({ seq }) => seq >= (entry.undoes ?? entry.seq));
  if (!rulingsIn(concerned, entry.turn).length) return [];
  const thisTurn = notUndone(soFar).filter(({ turn }) => turn === entry.turn);
  const sources = { cast, ruling: thisTurn, told: [] };
  return thisTurn
    .flatMap((each) => keyed(each, (event) => (event.type === "reveal" ? publicCard(event, sources) : null)))
    .map((card) => ({ ...card, amends: true, onlyIfPosted: true }));
}

export function cards(entry: SkirmishEntry, running: RefereedSkirmish): ChatCard<CardContent>[] {
  const cast = castOf(running);
  const sources = { cast, ruling: [], told: oldNews(entry, running.entries) };
  return [
    ...amendedReveal(entry, running.entries, cast),
    ...keyed(entry, (event) => publicCard(event, sources)),
    ...whispered(entry, sources),
  ];
}

/** The HTML of every card that everyone may read, with each reveal as the GM's rulings left it. */
export function story(entries: SkirmishEntry[], cast: Cast): Promise<string[]> {
  const sources = { cast, ruling: entries, told: [] };
  const told = entries.flatMap(({ events }) => events).flatMap((event) => publicCard(event, sources) ?? []);
  return Promise.all(told.map((card) => card.html()));
}
