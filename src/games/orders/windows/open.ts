import { gameOn, gamesOf, plays } from "../../../foundry/registry.ts";
import { notify, report, t } from "../../../foundry/text.ts";
import { orders } from "../../../rules/orders/game.ts";
import type { Battle } from "../documents/battle.ts";
import { select, selected } from "../selection.ts";
import { tabStateOf } from "../tab-state.ts";
import { openSetup } from "./on-demand.ts";
import { OrdersPanel } from "./panel.ts";

let panel: OrdersPanel | undefined;

export function showPanel(focus = false): void {
  panel ??= new OrdersPanel();
  panel.show(focus);
}

function greet(battle: Battle): void {
  const state = tabStateOf(battle);
  if (state.greeted) return;
  state.greeted = true;
  if (!battle.view.own.length) return;
  select(battle);
  showPanel();
}

/** Opens the panel on each new battle in which this user plays, and closes it after the last. */
export function followBattles(): void {
  for (const battle of gamesOf(orders)) greet(battle);
  if (panel?.rendered && !selected().battle) void panel.close();
}

/** Away from its encounter, only a battle's own generals are taken to it. A GM is there to set up another. */
function battleFor(combat: Combat.Implementation | null): Battle | undefined {
  const running = gameOn(combat);
  if (plays(running, orders) && running.open) return running;
  if (game.user.isGM) return undefined;
  return [selected().battle, ...gamesOf(orders)].find((battle) => battle?.view.own.length);
}

export function openOrders(combat: Combat.Implementation | null): void {
  const battle = battleFor(combat);
  if (battle) {
    select(battle, selected().unit?.id);
    showPanel();
  } else if (game.user.isGM) {
    openSetup(combat).catch(report);
  } else {
    notify(t("DOMINOES.orders.noBattle"));
  }
}
