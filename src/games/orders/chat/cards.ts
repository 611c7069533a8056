import type { ChatCard } from "../../../referee/ports.ts";
import type { Entry } from "../../../referee/stored.ts";
import { notUndone, undoneBy } from "../../../referee/undo.ts";
import { isRefusal } from "../../../rules/game.ts";
import type { OrdersEvent } from "../../../rules/orders/events.ts";
import type { OrdersTypes } from "../../../rules/orders/game.ts";
import { isSecret } from "../../../rules/orders/secrets.ts";
import { byId } from "../../../rules/orders/state.ts";
import { ONLOOKER, view as viewOf, type OrdersView } from "../../../rules/orders/view.ts";
import type { CardContent } from "../../../foundry/chat.ts";
import type { Mention } from "../../../foundry/names.ts";
import { renderTemplate } from "../../../foundry/text.ts";
import { combatantsIn, type Battle } from "../documents/battle.ts";
import { commandName, headline, isKnown, lineOf, orderContext, unitName } from "../words.ts";

type OrdersEntry = Entry<OrdersTypes>;

/** The referee has already thrown this die, with Foundry's own random source. A message stores its rolls as JSON. */
function rollOf(faces: number, result: number): string {
  const die = new foundry.dice.terms.Die({ number: 1, faces, results: [{ result, active: true }] });
  return JSON.stringify(Roll.fromTerms([die]));
}

function publicView({ state }: Battle): OrdersView {
  return viewOf(state, ONLOOKER);
}

function mentionOf(battle: Battle, view: OrdersView, id: string): Mention {
  const unit = byId(battle.state.units, id);
  const token = unit && combatantsIn(battle, unit)[0]?.token?.uuid;
  return { name: unitName(view, id), token: token ?? "", hidden: !isKnown(view, id) };
}

function rowOf(battle: Battle, view: OrdersView, event: OrdersEvent): object {
  return { ...lineOf(view, event), who: "unit" in event && mentionOf(battle, view, event.unit) };
}

function isRow(event: OrdersEvent): boolean {
  return ["attempt", "reversed", "ruling", "pips", "mustered"].includes(event.type) && !isSecret(event);
}

async function pipsCard(battle: Battle, event: Extract<OrdersEvent, { type: "bound" }>): Promise<CardContent> {
  const view = publicView(battle);
  const content = await renderTemplate("orders/pips-card", {
    title: lineOf(view, event)?.text,
    color: byId(view.sides, event.side)?.color,
    overruled: event.overruled,
    draws: event.draws.map((draw) => ({ ...draw, name: commandName(view, draw.command) })),
  });
  return { content, rolls: event.draws.flatMap(({ pips, tile }) => (tile ? [] : rollOf(6, pips))) };
}

/** The log from the start of a bound on. After an undo, that start may already be in the archive. */
function logFrom(battle: Battle, bound: number): OrdersEntry[] {
  const whole = battle.entries.some(
    ({ turn, events }) => turn === bound && events.some(({ type }) => type === "bound"),
  );
  const history = whole || !bound ? battle.entries : battle.history();
  return isRefusal(history) ? battle.entries : history;
}

/** The first attempt of a bound posts its card, and each later one, or its undoing, rewrites it. */
function attemptsCard(battle: Battle, { seq, turn }: OrdersEntry): ChatCard<CardContent> {
  const log = logFrom(battle, turn);
  const told = log.filter((entry) => entry.turn === turn && entry.events.some(isRow));
  const content = async (): Promise<CardContent> => {
    const view = publicView(battle);
    const kept = new Set(notUndone(log));
    const rows = told.flatMap((entry) =>
      entry.events.filter(isRow).map((event) => ({ event, void: !kept.has(entry) })),
    );
    const bound = log.flatMap((entry) => (entry.turn === turn ? entry.events : [])).findLast((e) => e.type === "bound");
    return {
      content: await renderTemplate("orders/attempts-card", {
        title: bound && lineOf(view, bound)?.text,
        color: byId(view.sides, bound?.side)?.color,
        rows: rows.map((row) => ({ ...rowOf(battle, view, row.event), void: row.void })),
      }),
      rolls: rows.flatMap(({ event }) => (event.type === "attempt" && event.roll ? rollOf(100, event.roll) : [])),
    };
  };
  return { key: `attempts-${turn}`, amends: told[0]?.seq !== seq, content };
}

function published(battle: Battle): object[] {
  const { state } = battle;
  const view = publicView(battle);
  return state.sides.map((side) => ({
    ...side,
    units: state.units
      .filter((unit) => unit.side === side.id && unit.order)
      .map((unit) => ({ who: mentionOf(battle, view, unit.id), order: orderContext(view, unit.order) })),
  }));
}

async function endCard(battle: Battle): Promise<CardContent> {
  // An ending that was undone before its card was posted must publish nothing.
  const sides = battle.state.over ? published(battle) : [];
  return { content: await renderTemplate("orders/end-card", { title: headline(battle.state), sides }) };
}

export function cardsFor(entry: OrdersEntry, battle: Battle): ChatCard<CardContent>[] {
  const cards: ChatCard<CardContent>[] = [];
  for (const event of entry.events) {
    if (event.type === "bound") cards.push({ key: entry.seq, content: () => pipsCard(battle, event) });
    if (event.type === "over") cards.push({ key: entry.seq, content: () => endCard(battle) });
  }
  const told = undoneBy(entry, battle.entries) ?? entry;
  if (told.events.some(isRow)) cards.push(attemptsCard(battle, { ...entry, turn: told.turn }));
  return cards;
}
