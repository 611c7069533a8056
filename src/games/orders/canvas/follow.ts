import { report } from "../../../foundry/text.ts";
import type { Entry } from "../../../referee/stored.ts";
import type { OrdersTypes } from "../../../rules/orders/outline.ts";
import { byId, type Unit } from "../../../rules/orders/state.ts";
import type { Battle } from "../documents/battle.ts";
import { standingTokens } from "../documents/march.ts";
import { hasBound } from "../go.ts";

/** Pans the map to these units, unless they are in view. */
export function showUnits(battle: Battle, units: Unit[]): void {
  if (!units.length || !canvas.ready) return;
  const tokens = units.flatMap((unit) => standingTokens(battle, unit));
  import("../../../ui/turn-bar/into-view.ts").then(({ bringIntoView }) => bringIntoView(tokens)).catch(report);
}

/** Shows the units that another user has just made act. A general in mid-bound keeps the view that they chose. */
export function followActions({ by, events }: Entry<OrdersTypes>, battle: Battle): void {
  if (by === game.user.id || hasBound(battle)) return;
  const acting = events.flatMap((event) => (event.type === "attempt" ? event.unit : []));
  const known = acting.flatMap((id) => byId(battle.view.units, id) ?? []);
  showUnits(battle, known);
}
