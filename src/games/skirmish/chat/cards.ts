import { chat, type CardContent } from "../../../foundry/chat.ts";
import type { Mention } from "../../../foundry/names.ts";
import type { RunningSkirmish } from "../documents/figures.ts";
import { renderTemplate, t } from "../../../foundry/text.ts";
import { derivedId } from "../../../referee/ids.ts";
import type { ChatCard } from "../../../referee/ports.ts";
import type { Entry } from "../../../referee/stored.ts";
import { notUndone } from "../../../referee/undo.ts";
import type { Amendment } from "../../../rules/skirmish/commands.ts";
import type { EventOf, SkirmishEvent } from "../../../rules/skirmish/events.ts";
import type { SkirmishTypes } from "../../../rules/skirmish/game.ts";
import type { Seat } from "../../../rules/skirmish/state.ts";
import { pipTotal, type Tile } from "../../../rules/tiles/tile.ts";
import { castOf, type Cast } from "./cast.ts";
import { revealContext, type RevealContext, type Rulings } from "./reveal-card.ts";
import { newsOf, oldNews, rosterLines, type News, type RosterLine } from "./roster-card.ts";
import { endingText } from "../wording.ts";

type SkirmishEntry = Entry<SkirmishTypes>;

interface FirstMoveContext {
  turn: number;
  draws: { side: Seat | undefined; tile: Tile; total: number }[][];
  first: string | undefined;
}

interface RulingContext {
  title?: string;
  who?: Mention;
  text: string;
}

/** A card's template, and its data, which is worked out only when it is asked for. */
interface SetupDraft {
  template: "first-move" | "reveal" | "ruling" | "roster";
  context(): FirstMoveContext | RevealContext | RulingContext | { lines: RosterLine[] };
}

/** What cards are written from, besides their own events. */
interface Telling {
  cast: Cast;
  /** The entries whose rulings count. */
  entries: SkirmishEntry[];
  /** Whether this news is for the card in hand. */
  tells(news: News): boolean;
}

function firstMove({ turn, draws, first }: EventOf<"initiative">, cast: Cast): FirstMoveContext {
  const rows = draws.map((draw) =>
    draw.map(({ side, tile }) => ({ side: cast.side(side), tile, total: pipTotal(tile) })),
  );
  return { turn, draws: rows, first: cast.side(first)?.name };
}

/** The changes that everyone should hear of. */
function ruling(change: Amendment, cast: Cast): RulingContext | null {
  if (change.do === "concede")
    return { text: t("DOMINOES.skirmish.card.concedes", { side: cast.side(change.side)?.name ?? "" }) };
  if (change.do === "confirm") return { who: cast.figure(change.figure), text: t("DOMINOES.skirmish.card.confirmed") };
  if (change.do !== "overrule") return null;
  const outcome = change.result ?? change.status;
  const now = outcome
    ? t(`DOMINOES.skirmish.result.${outcome}`)
    : t("DOMINOES.skirmish.card.wounds", { count: change.wounded ?? 0 });
  return { who: cast.figure(change.figure), text: t("DOMINOES.skirmish.card.overruled", { now }) };
}

function rulingsIn(entries: SkirmishEntry[], turn: number): Rulings {
  const events = entries.filter((entry) => entry.turn === turn).flatMap((entry) => entry.events);
  return new Map(events.flatMap((event) => (event.type === "result" ? [[event.figure, event.result]] : [])));
}

function amendmentDraft(change: Amendment, { cast, tells }: Telling): SetupDraft | null {
  if (change.do === "upkeep") {
    const lines = rosterLines(newsOf(change, cast).filter(tells), cast);
    return lines.length ? { template: "roster", context: () => ({ lines }) } : null;
  }
  const context = ruling(change, cast);
  return context && { template: "ruling", context: () => context };
}

function draftOf(event: SkirmishEvent, telling: Telling): SetupDraft | null {
  const { cast, entries } = telling;
  switch (event.type) {
    case "initiative":
      return { template: "first-move", context: () => firstMove(event, cast) };
    case "reveal":
      return { template: "reveal", context: () => revealContext(event, cast, rulingsIn(entries, event.turn)) };
    case "over":
      return {
        template: "ruling",
        context: () => ({ title: endingText(event, cast.sides), text: t(`DOMINOES.skirmish.ending.${event.why}`) }),
      };
    case "resumed":
      return { template: "ruling", context: () => ({ text: t("DOMINOES.skirmish.card.resumed") }) };
    case "amend":
      return amendmentDraft(event.change, telling);
    default:
      return null;
  }
}

/** The cards of an entry's events, or of those of one type. */
function cardsOf(
  { seq, events }: SkirmishEntry,
  telling: Telling,
  type?: SkirmishEvent["type"],
): ChatCard<CardContent>[] {
  return events.flatMap((event, index) => {
    const draft = !type || event.type === type ? draftOf(event, telling) : null;
    if (!draft) return [];
    const content = async (): Promise<CardContent> => ({
      content: await renderTemplate(`skirmish/${draft.template}-card`, draft.context()),
    });
    return { key: `${seq}-${index}`, content };
  });
}

/** That a hidden figure has come or gone is for the GMs alone. */
function whispered(entry: SkirmishEntry, telling: Telling): ChatCard<CardContent>[] {
  const upkeep = entry.events.some((event) => event.type === "amend" && event.change.do === "upkeep");
  const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  return (upkeep ? cardsOf(entry, telling, "amend") : []).map(({ key, content }) => ({
    key: `${key}-gm`,
    content: async () => ({ ...(await content()), whisper }),
  }));
}

/** A ruling, or the undoing of one, rewrites the reveal's card, unless that has been deleted. */
function rewrittenReveal(entry: SkirmishEntry, running: RunningSkirmish, telling: Telling): ChatCard<CardContent>[] {
  const concerned = running.entries.filter(({ seq }) => seq >= (entry.undoes ?? entry.seq) && seq <= entry.seq);
  if (!rulingsIn(concerned, entry.turn).size) return [];
  const entries = notUndone(running.entries.filter(({ seq }) => seq <= entry.seq));
  return entries
    .filter(({ turn }) => turn === entry.turn)
    .flatMap((each) => cardsOf(each, { ...telling, entries }, "reveal"))
    .filter(({ key }) => chat.has(derivedId(running.id, key)))
    .map((card) => ({ ...card, amends: true }));
}

export function cards(entry: SkirmishEntry, running: RunningSkirmish): ChatCard<CardContent>[] {
  const cast = castOf(running);
  const told = new Set(oldNews(entry, running.entries, cast).map(({ figure, text }) => figure + text));
  const telling = (hidden: boolean): Telling => ({
    cast,
    entries: [],
    tells: ({ figure, text }) => !told.has(figure + text) && cast.figure(figure).hidden === hidden,
  });
  return [
    ...rewrittenReveal(entry, running, telling(false)),
    ...cardsOf(entry, telling(false)),
    ...whispered(entry, telling(true)),
  ];
}

/** A whole game as everyone may read it, with each reveal as the GM's rulings left it. */
export function story(entries: SkirmishEntry[], cast: Cast): Promise<CardContent[]> {
  const telling: Telling = { cast, entries, tells: ({ figure }) => !cast.figure(figure).hidden };
  return Promise.all(entries.flatMap((entry) => cardsOf(entry, telling)).map((card) => card.content()));
}
