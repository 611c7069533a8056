import type { Entry } from "../../referee/stored.ts";
import type { Refusal } from "../../rules/game.ts";
import type { OrdersEvent } from "../../rules/orders/events.ts";
import type { OrdersTypes } from "../../rules/orders/outline.ts";
import { eventsFor, isNoticed } from "../../rules/orders/secrets.ts";
import type { OrdersView } from "../../rules/orders/view.ts";
import { t } from "../../foundry/text.ts";
import type { Battle } from "./documents/battle.ts";
import { FIGHT_RULINGS } from "../../wording/orders/fight/phrases.ts";
import { listOf } from "../../wording/orders/phrases.ts";
import { actionName, formationName, isKnown, sideName, unitName } from "../../wording/orders/words.ts";

type RefusalData = NonNullable<Refusal["data"]>;

/** What someone did, as against what the map showed meanwhile. */
const DEEDS: OrdersEvent["type"][] = [
  "attempt",
  "bound",
  "pips",
  "reversed",
  "ruling",
  "condition",
  "mustered",
  "over",
  "fight",
  ...FIGHT_RULINGS,
];

function deedsIn(view: OrdersView, { events }: Entry<OrdersTypes>): OrdersEvent[] {
  const deeds = eventsFor(view, events).filter((event) => DEEDS.includes(event.type) && !isNoticed(event));
  // The facing tests that go before a fight are part of it.
  const fights = deeds.filter((deed) => deed.type === "fight" && deed.fighters.length);
  return fights.length ? fights : deeds.filter(({ type }) => type !== "fight");
}

function describeDeed(view: OrdersView, deed: OrdersEvent, names: string, user: string): string | undefined {
  switch (deed.type) {
    case "attempt":
      if (deed.kind === "order") return t("DOMINOES.orders.undo.order", { user, names });
      if (!deed.action) return t("DOMINOES.orders.undo.face", { names });
      return t("DOMINOES.orders.undo.act", { action: actionName(view.options.chart, deed.action), names });
    case "bound":
      return t("DOMINOES.orders.undo.bound", { round: deed.round, side: sideName(view, deed.side) });
    case "pips":
      return t("DOMINOES.orders.undo.pips", { command: formationName(view, deed.command) });
    case "condition":
      return deed.stage === "noticed" ? undefined : t(`DOMINOES.orders.undo.condition.${deed.stage}`, { names });
    case "reversed":
    case "ruling":
      return t(`DOMINOES.orders.undo.${deed.type}`, { names });
    case "mustered":
    case "over":
      return t(`DOMINOES.orders.undo.${deed.type}`);
    case "fight":
      return t("DOMINOES.fight.undo", { round: deed.round });
    default:
      return t("DOMINOES.orders.undo.ruling", { names });
  }
}

/** An enemy's secret step has no description for a player. A GM who has a seat learns what it is and whose, no more. */
export function describe(entry: Entry<OrdersTypes>, { view, umpireView }: Battle): string | undefined {
  const user = game.users.get(entry.by)?.name ?? t("DOMINOES.orders.undo.someone");
  const deeds = deedsIn(view, entry);
  const [deed] = deeds;
  if (deed) {
    const names = new Set(deeds.flatMap((each) => ("unit" in each ? unitName(view, each.unit) : [])));
    return describeDeed(view, deed, listOf([...names]), user);
  }
  const [secret] = deedsIn(umpireView, entry);
  if (!secret) return undefined;
  if (secret.type === "attempt") return t("DOMINOES.orders.undo.secretOrder", { user });
  return t("DOMINOES.orders.undo.secretCondition", { user });
}

/** An id that the view does not know stays as the caller gave it. */
export function explain(data: RefusalData, view: OrdersView): RefusalData {
  const named = { ...data };
  if (typeof data.action === "string") named.action = actionName(view.options.chart, data.action);
  if (typeof data.unit === "string" && isKnown(view, data.unit)) named.unit = unitName(view, data.unit);
  return named;
}
