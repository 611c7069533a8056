import type { Entry } from "../../../referee/stored.ts";
import type { OrdersTypes } from "../../../rules/orders/game.ts";
import { byId, type Unit } from "../../../rules/orders/state.ts";
import { bringIntoView } from "../../../ui/turn-bar/into-view.ts";
import type { Battle } from "../documents/battle.ts";
import { standingTokens } from "../documents/march.ts";
import { hasBound } from "../go.ts";

export function showUnits(battle: Battle, units: Unit[]): void {
  bringIntoView(units.flatMap((unit) => standingTokens(battle, unit)));
}

/** Shows the units that another user has just made act. A general in mid-bound keeps the view that they chose. */
export function followActions(battle: Battle, fresh: Entry<OrdersTypes>[]): void {
  const latest = fresh.findLast(({ events }) => events.some(({ type }) => type === "attempt"));
  if (!latest || latest.by === game.user.id || hasBound(battle)) return;
  const acting = latest.events.flatMap((event) => (event.type === "attempt" ? event.unit : []));
  const inSight = acting.flatMap((id) => byId(battle.view.units, id) ?? []);
  showUnits(battle, inSight);
}
