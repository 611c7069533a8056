import type { Battle } from "../../foundry/orders/battle.ts";
import { isSecret, lineOf, spoken } from "../../foundry/orders/words.ts";
import { notify, t } from "../../foundry/text.ts";
import type { Entry } from "../../referee/stored.ts";
import type { OrdersTypes } from "../../rules/orders/game.ts";
import { byId } from "../../rules/orders/state.ts";
import { alertGo, announce, endAlert } from "../shared/announce.ts";

/** Tells screen readers all that is new, a general that it is their bound, and each party how a claim stands. */
export function announceEntry({ events, by }: Entry<OrdersTypes>, { view }: Battle): void {
  const seatedOn = (side: string | undefined): boolean => !!byId(view.sides, side)?.users.includes(game.user.id);
  if (by === game.user.id && events.length) endAlert();
  for (const event of events) {
    const line = lineOf(view, event);
    const side = "unit" in event ? byId(view.units, event.unit)?.side : undefined;
    if (!line || (isSecret(event) && !view.own.includes(side ?? ""))) continue;
    announce(spoken(line));
    if (event.type === "bound" && seatedOn(event.side)) alertGo(t("DOMINOES.orders.yourBound"));
    if (event.type === "condition" && by !== game.user.id) notify(spoken(line));
  }
}
