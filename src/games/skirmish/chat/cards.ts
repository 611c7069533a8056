import { defineCard, type CardContent } from "../../../foundry/card-kind.ts";
import type { ChatCard } from "../../../referee/ports.ts";
import type { Entry } from "../../../referee/stored.ts";
import { notUndone } from "../../../referee/undo.ts";
import { isRefusal } from "../../../rules/game.ts";
import type { EventOf, SkirmishEvent } from "../../../rules/skirmish/events.ts";
import type { SkirmishTypes } from "../../../rules/skirmish/outline.ts";
import { pending, type PendingCard } from "../../../wording/card.ts";
import type { Cast } from "../../../wording/skirmish/cast.ts";
import { endCard } from "../../../wording/skirmish/end-card.ts";
import { outcomeOf } from "../../../wording/skirmish/outcome.ts";
import { winnersOf } from "../../../wording/skirmish/phrases.ts";
import { oldNews } from "../../../wording/skirmish/roster-card.ts";
import { newsCard, publicCard, rulingsIn, type Sources } from "../../../wording/skirmish/story.ts";
import type { RefereedSkirmish } from "../documents/figures.ts";
import { castOf } from "./cast.ts";

type SkirmishEntry = Entry<SkirmishTypes>;
type Card = ChatCard<CardContent>;

function eventsOf(entries: SkirmishEntry[]): SkirmishEvent[] {
  return entries.flatMap(({ events }) => events);
}

/** A card is keyed by its event's place in the log. */
function keyed({ seq, events }: SkirmishEntry, cardOf: (event: SkirmishEvent) => PendingCard | null): Card[] {
  return events.flatMap((event, index) => {
    const card = cardOf(event);
    if (!card) return [];
    return { key: `${seq}-${index}`, content: () => defineCard(card.definition).content(card.data(), card.rows()) };
  });
}

function amending(card: Card): Card {
  return { ...card, amends: true, onlyIfPosted: true };
}

/** That a hidden figure has come or gone is for the GMs alone. */
function whispered(entry: SkirmishEntry, sources: Sources): Card[] {
  return keyed(entry, (event) => newsCard(event, sources, true)).map(({ key, content }) => {
    const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
    return { key: `${key}-gm`, content: async () => ({ ...(await content()), whisper }) };
  });
}

/** It counts over the whole game, most of which is in the archive by now. */
function ending(event: EventOf<"over">, running: RefereedSkirmish, cast: Cast): PendingCard {
  return pending(endCard, () => {
    const history = running.history();
    const events = eventsOf(notUndone(isRefusal(history) ? running.entries : history));
    const outcome = outcomeOf(running.state, events, cast);
    return { game: running.id, winners: winnersOf(event, cast.sides), why: event.why, outcome };
  });
}

/** Whether it changes what the reveal's card says, without being that reveal. */
function isRuling({ events }: SkirmishEntry): boolean {
  const types = new Set(events.map(({ type }) => type));
  if (types.has("result")) return true;
  return !types.has("reveal") && (["score", "exit", "break", "rally"] as const).some((type) => types.has(type));
}

/** A ruling, or the undoing of one, amends the reveal's card, and that of an ending which still holds. */
function amended(entry: SkirmishEntry, running: RefereedSkirmish, cast: Cast): Card[] {
  const soFar = running.entries.filter(({ seq, turn }) => seq <= entry.seq && turn === entry.turn);
  const concerned = soFar.filter(({ seq }) => seq >= (entry.undoes ?? entry.seq));
  if (!concerned.some(isRuling)) return [];
  const thisTurn = notUndone(soFar);
  const events = eventsOf(thisTurn);
  const sources = { cast, rulings: rulingsIn(events), told: [] };
  const lastWord = events.findLast(({ type }) => type === "over" || type === "resumed");

  function cardOf(event: SkirmishEvent): PendingCard | null {
    if (event.type === "reveal") return publicCard(event, sources);
    const holds = event.type === "over" && event === lastWord && !entry.events.includes(event);
    return holds ? ending(event, running, cast) : null;
  }
  return thisTurn.flatMap((each) => keyed(each, cardOf)).map(amending);
}

export function cards(entry: SkirmishEntry, running: RefereedSkirmish): Card[] {
  const cast = castOf(running);
  const sources = { cast, rulings: [], told: oldNews(entry, running.entries) };
  return [
    ...amended(entry, running, cast),
    ...keyed(entry, (event) => (event.type === "over" ? ending(event, running, cast) : publicCard(event, sources))),
    ...whispered(entry, sources),
  ];
}
