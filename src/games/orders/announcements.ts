import type { Battle } from "./documents/battle.ts";
import { tabStateOf } from "./tab-state.ts";
import { listOf, spoken } from "../../wording/orders/phrases.ts";
import { isKnown, lineOf, unitName } from "../../wording/orders/words.ts";
import { notify, t } from "../../foundry/text.ts";
import type { Entry } from "../../referee/stored.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { OrdersEvent } from "../../rules/orders/events.ts";
import type { OrdersTypes } from "../../rules/orders/outline.ts";
import { eventsFor, isNoticed } from "../../rules/orders/secrets.ts";
import { byId } from "../../rules/orders/state.ts";
import type { OrdersView } from "../../rules/orders/view.ts";
import { alertGo, announce } from "../../ui/shared/announce.ts";

/** How long Foundry shows a notice, in milliseconds. */
const NOTICE_LIFETIME = 5_000;

/** One notice for each kind, however many units came or went together. */
function tellComingsAndGoings(events: OrdersEvent[], view: OrdersView): void {
  for (const type of ["joined", "reinforced", "lost", "removed"] as const) {
    const units = events.flatMap((event) => (event.type === type && isKnown(view, event.unit) ? event.unit : []));
    const names = listOf(units.map((id) => unitName(view, id)));
    if (units.length) notify(t(`DOMINOES.orders.news.${type}`, { names }));
  }
}

/** A pile of notices would cover the map, so each takes the place of the last, and repeats what was still on show. */
function tellNoticed(events: OrdersEvent[], battle: Battle): void {
  const { view } = battle;
  const met = events.filter(isNoticed).flatMap((event) => ("unit" in event ? unitName(view, event.unit) : []));
  if (!met.length) return;
  const tabState = tabStateOf(battle);
  const earlier = tabState.noticed;
  if (earlier) ui.notifications.remove(earlier.notice);
  const onShow = earlier && Date.now() - earlier.at < NOTICE_LIFETIME ? earlier.names : [];
  const names = [...new Set([...onShow, ...met])];
  const notice = notify(t("DOMINOES.orders.news.noticed", { names: listOf(names) }));
  tabState.noticed = { at: Date.now(), names, notice };
}

function tellTurnedAway(events: OrdersEvent[]): void {
  const named = (why: string): string[] =>
    events.flatMap((event) => (event.type === "turnedAway" && event.why === why ? event.name : []));
  const [busy, full] = [named("busy"), named("full")];
  if (busy.length) notify(t("DOMINOES.orders.news.busy", { names: listOf(busy) }), "warn");
  if (full.length) notify(t("DOMINOES.orders.news.full", { names: listOf(full), most: LIMITS.figures }), "warn");
}

/** A GM who plays the enemy still hears how a claim stands, having to judge it. */
function heardOf({ events }: Entry<OrdersTypes>, { view, umpireView }: Battle): OrdersEvent[] {
  const known = eventsFor(view, events);
  if (known.some(({ type }) => type === "condition")) return known;
  const claims = eventsFor(umpireView, events).filter((event) => event.type === "condition" && !isNoticed(event));
  return [...claims, ...known];
}

/** Tells screen readers all that is new, a general that it is their bound, and each party how a claim stands. */
export function announceEntry(entry: Entry<OrdersTypes>, battle: Battle): void {
  const { by } = entry;
  const { view } = battle;
  const events = heardOf(entry, battle);
  const seatedOn = (side: string): boolean => !!byId(view.sides, side)?.users.includes(game.user.id);
  // A fight has its show and its card, and notices would only cover the map.
  const fought = events.some((event) => event.type === "fight" && event.fighters.length);
  if (!fought && (game.user.isGM || view.own.length)) tellComingsAndGoings(events, view);
  if (game.user.isGM) tellTurnedAway(events);
  tellNoticed(events, battle);
  for (const event of events) {
    const line = lineOf(view, event);
    if (!line) continue;
    announce(spoken(line));
    const isOwnBound = event.type === "bound" && seatedOn(event.side) && view.side === event.side;
    if (isOwnBound) alertGo(t("DOMINOES.orders.yourBound"));
    if (event.type === "broken" && !fought && view.broken?.includes(event.side)) notify(line.text);
    if (event.type === "condition" && by !== game.user.id && !isNoticed(event)) notify(spoken(line));
  }
}
