import type { CardContent } from "../../../foundry/card-kind.ts";
import type { RefereedGame } from "../../../foundry/running-game.ts";
import type { ChatCard } from "../../../referee/ports.ts";
import type { Entry } from "../../../referee/stored.ts";
import { notUndone, undoneBy } from "../../../referee/undo.ts";
import { isRefusal } from "../../../rules/game.ts";
import { REACTION } from "../../../rules/orders/chart.ts";
import type { StoredEvent } from "../../../rules/orders/events.ts";
import type { OrdersTypes } from "../../../rules/orders/outline.ts";
import { eventsFor, wholeUnits } from "../../../rules/orders/secrets.ts";
import { byId } from "../../../rules/orders/state.ts";
import { ONLOOKER, view as viewOf, type OrdersView } from "../../../rules/orders/view.ts";
import type { StoredName } from "../../../wording/names.ts";
import { fightData } from "../../../wording/orders/fight/card-data.ts";
import { FIGHT_RULINGS } from "../../../wording/orders/fight/phrases.ts";
import { brokenSides, outcomeOf } from "../../../wording/orders/outcome.ts";
import { combatantsIn } from "../documents/battle.ts";
import { tabStateOf } from "../tab-state.ts";
import {
  knownFormationName,
  knownUnitName,
  namedAttempt,
  namedTasks,
  sideName,
  winnerName,
  type EventOf,
} from "../../../wording/orders/words.ts";
import { rollOf } from "./dice.ts";
import {
  afreshCard,
  attemptsCard,
  endCard,
  fightCard,
  pipsCard,
  type ArmyData,
  type BoundData,
  type Row,
} from "./kinds.ts";

type RefereedBattle = RefereedGame<OrdersTypes>;
type OrdersEntry = Entry<OrdersTypes>;
type RowEvent = Extract<StoredEvent, { type: (typeof ROW_EVENTS)[number] }>;

const ROW_EVENTS = ["attempt", "reversed", "ruling", "pips", "mustered", "resumed", ...FIGHT_RULINGS] as const;

/** Everyone is sent every card. */
function publicView({ state }: RefereedBattle): OrdersView {
  return viewOf(state, ONLOOKER);
}

/** A message stores its rolls as JSON. */
function storedRoll(faces: number, result: number): string {
  return JSON.stringify(rollOf(faces, result));
}

/** The last cards are written after the encounter has gone, and with it the way from a unit to its token. */
function tokenOf(battle: RefereedBattle, id: string): string | undefined {
  const { cardTokens } = tabStateOf(battle);
  const unit = byId(battle.state.units, id);
  const token = unit && combatantsIn(battle, unit)[0]?.token?.uuid;
  if (token) cardTokens.set(id, token);
  return cardTokens.get(id);
}

function storedUnit(battle: RefereedBattle, view: OrdersView, id: string): StoredName {
  const token = tokenOf(battle, id);
  const name = knownUnitName(view, id);
  return name === undefined ? { token, hidden: true } : { token, name };
}

function boundData(view: OrdersView, { round, side }: EventOf<"bound">): BoundData {
  return { round, side: sideName(view, side), color: byId(view.sides, side)?.color };
}

async function pipsContent(battle: RefereedBattle, event: EventOf<"bound">): Promise<CardContent> {
  const view = publicView(battle);
  const card = await pipsCard.content({
    bound: boundData(view, event),
    overruled: event.overruled,
    draws: event.draws.map(({ command, pips, tile }) => ({ command: knownFormationName(view, command), pips, tile })),
  });
  return { ...card, rolls: event.draws.flatMap(({ pips, tile }) => (tile ? [] : storedRoll(6, pips))) };
}

function afreshContent(battle: RefereedBattle, { side }: EventOf<"afresh">): Promise<CardContent> {
  const view = publicView(battle);
  return afreshCard.content({ side: sideName(view, side), color: byId(view.sides, side)?.color });
}

function rowEventsOf({ events }: OrdersEntry): RowEvent[] {
  return events.filter((event): event is RowEvent => ROW_EVENTS.some((type) => type === event.type));
}

function rowOf(battle: RefereedBattle, view: OrdersView, event: RowEvent): Row {
  switch (event.type) {
    case "attempt":
    case "reversed":
      return { type: event.type, who: storedUnit(battle, view, event.unit), ...namedAttempt(view, event) };
    case "ruling":
      return { type: "ruling", who: storedUnit(battle, view, event.unit), ruling: event.ruling };
    case "pips":
      return {
        type: "pips",
        command: knownFormationName(view, event.command),
        pips: event.pips,
        overruled: event.overruled,
      };
    case "mustered":
    case "resumed":
      return { type: event.type };
    default:
      return { ...event, who: storedUnit(battle, view, event.unit) };
  }
}

/** The facing tests before a fight belong to the bound that it ends. */
function boundOf({ turn, events }: OrdersEntry): number {
  return events.find((event) => event.type === "fight")?.bound ?? turn;
}

/** A friend steps aside for a recoil. */
function isAftermath(event: RowEvent, { events }: OrdersEntry): boolean {
  return event.type === "attempt" && event.action === REACTION && events.some(({ type }) => type === "fight");
}

function beginsBound({ events }: OrdersEntry): boolean {
  return events.some(({ type }) => type === "bound");
}

/** The log from the start of a bound on. After an undo, that start may already be in the archive. */
function logFrom(battle: RefereedBattle, bound: number): OrdersEntry[] {
  const atHand = !bound || battle.entries.some((entry) => entry.turn === bound && beginsBound(entry));
  const history = atHand ? battle.entries : battle.history();
  return isRefusal(history) ? battle.entries : history;
}

/** The whole card of a bound. Only what differs from the posted one is sent. */
async function attemptsContent(battle: RefereedBattle, bound: number): Promise<CardContent> {
  const view = publicView(battle);
  const log = logFrom(battle, bound);
  const kept = new Set(notUndone(log));
  const entries = log.filter((entry) => boundOf(entry) === bound);
  const starts = log.filter(({ turn }) => turn === bound).flatMap(({ events }) => events);
  const start = starts.findLast((event) => event.type === "bound");
  const rows = entries.flatMap((entry) =>
    rowEventsOf(entry).map((event) => ({
      ...rowOf(battle, view, event),
      ...(isAftermath(event, entry) && { aftermath: true }),
      undone: kept.has(entry) ? undefined : true,
    })),
  );
  const card = await attemptsCard.content({ bound: start && boundData(view, start) }, rows);
  return {
    ...card,
    rolls: rows.flatMap((row) => (row.type === "attempt" && row.roll ? storedRoll(100, row.roll) : [])),
  };
}

/** The first row of a bound posts its card. Each later one, or its undoing, writes that row. */
function growingCard(battle: RefereedBattle, bound: number): ChatCard<CardContent> {
  const content = async (): Promise<CardContent> => ({ ...(await attemptsContent(battle, bound)), growing: true });
  return { key: `attempts-${bound}`, amends: true, content };
}

/** When its bound is over, a card gets all its rolls, and the HTML that a world with the module off shows. */
function finishedCard(battle: RefereedBattle, bound: number): ChatCard<CardContent> {
  return { key: `attempts-${bound}`, amends: true, onlyIfPosted: true, content: () => attemptsContent(battle, bound) };
}

function publishedOrders(battle: RefereedBattle, view: OrdersView): ArmyData[] {
  const units = wholeUnits(battle.state);
  return view.sides.map(({ id: army, name, color }) => ({
    name,
    color,
    units: units.flatMap(({ id, side, order }) =>
      side === army && order ? { who: storedUnit(battle, view, id), order: namedTasks(view, order) } : [],
    ),
  }));
}

function endContent(battle: RefereedBattle, { winner }: EventOf<"over">): Promise<CardContent> {
  const view = publicView(battle);
  // An ending that was undone before its card was posted must publish nothing.
  if (!view.over) return endCard.content({ winner: winnerName(view, winner), sides: [] });
  const history = battle.history();
  const events = notUndone(isRefusal(history) ? battle.entries : history).flatMap((entry) => entry.events);
  return endCard.content({
    winner: winnerName(view, winner),
    sides: publishedOrders(battle, view),
    game: battle.id,
    broken: brokenSides(view),
    outcome: outcomeOf(view, eventsFor(view, events), (id) => storedUnit(battle, view, id)),
  });
}

function withdrawnContent(battle: RefereedBattle, { winner }: EventOf<"over">): Promise<CardContent> {
  return endCard.content({ winner: winnerName(publicView(battle), winner), sides: [], withdrawn: true });
}

function fightContent(battle: RefereedBattle, fight: EventOf<"fight">): Promise<CardContent> {
  const view = publicView(battle);
  const events = notUndone(battle.entries).flatMap((entry) => entry.events);
  return fightCard.content(fightData(fight, events, view, (id) => storedUnit(battle, view, id)));
}

/** A ruling on a fight, or the undoing of one, amends the fight's card, and those of the endings before it. */
function amendedCards(ruling: OrdersEntry, battle: RefereedBattle): ChatCard<CardContent>[] {
  if (!ruling.events.some(({ type }) => FIGHT_RULINGS.some((each) => each === type))) return [];
  const bounds = ruling.events.flatMap((event) => (event.type === "result" ? event.bound : []));
  const earlier = notUndone(battle.entries).filter(({ seq }) => seq < ruling.seq);
  const told = earlier.flatMap(({ seq, events }) => events.map((event) => ({ seq, event })));
  const lastWord = told.findLast(({ event }) => event.type === "over" || event.type === "resumed");
  const amending = { amends: true, onlyIfPosted: true };
  return told.flatMap(({ seq, event }): ChatCard<CardContent>[] => {
    if (event.type === "fight" && bounds.includes(event.bound)) {
      return [{ ...amending, key: `fight-${seq}`, content: () => fightContent(battle, event) }];
    }
    if (event.type !== "over") return [];
    const { over, winner } = battle.state;
    const holds = event === lastWord?.event && over && event.winner === winner;
    return [{ ...amending, key: seq, content: () => (holds ? endContent : withdrawnContent)(battle, event) }];
  });
}

export function cardsFor(entry: OrdersEntry, battle: RefereedBattle): ChatCard<CardContent>[] {
  const { seq: key, turn } = entry;
  const undone = undoneBy(entry, battle.entries);
  const told = undone ?? entry;
  const cards = amendedCards(told, battle);
  if (rowEventsOf(told).length) cards.push(growingCard(battle, boundOf(told)));
  if (undone && beginsBound(undone)) cards.push(finishedCard(battle, undone.turn));
  for (const event of entry.events) {
    if (event.type === "fight" && event.fighters.length) {
      cards.push({ key: `fight-${key}`, content: () => fightContent(battle, event) });
    } else if (event.type === "bound") {
      cards.push({ key, content: () => pipsContent(battle, event) }, finishedCard(battle, turn - 1));
    } else if (event.type === "afresh") {
      cards.push({ key, content: () => afreshContent(battle, event) });
    } else if (event.type === "over") {
      cards.push({ key, content: () => endContent(battle, event) }, finishedCard(battle, turn));
    }
  }
  return cards;
}
