import { bringToFront } from "../../../foundry/front-game.ts";
import { gameOn, gamesOf, plays } from "../../../foundry/registry.ts";
import { notify, report, t } from "../../../foundry/text.ts";
import { ordersOutline } from "../../../rules/orders/outline.ts";
import { showGoInTitle } from "../../../ui/turn-bar/tab-title.ts";
import type { Battle } from "../documents/battle.ts";
import { isDue } from "../go.ts";
import { selected } from "../selection.ts";
import { openSetup } from "./on-demand.ts";
import type { OrdersBar } from "./bar/bar.ts";

let bar: OrdersBar | undefined;
let inFront: Battle | undefined;

async function loadBar(focus: boolean): Promise<void> {
  const { OrdersBar } = await import("./bar/bar.ts");
  const { battle } = selected();
  if (!battle) return;
  bar ??= new OrdersBar(battle);
  bar.show(focus);
}

export function showBar(focus = false): void {
  loadBar(focus).catch(report);
}

/** The bar opens by itself on each battle that comes to the front, and stays shut if the user then hides it. */
export function followBattles(): void {
  showGoInTitle("orders", gamesOf(ordersOutline).some(isDue));
  const { battle } = selected();
  if (battle === inFront) return;
  inFront = battle;
  if (battle) showBar();
  else bar?.close({ animate: false }).catch(report);
}

/** Away from its encounter, only a battle's own generals are taken to it. A GM is there to set up another. */
function battleFor(combat: Combat.Implementation | null): Battle | undefined {
  const running = gameOn(combat);
  if (plays(running, ordersOutline) && running.open) return running;
  if (game.user.isGM) return undefined;
  return [selected().battle, ...gamesOf(ordersOutline)].find((battle) => battle?.seated);
}

export function openOrders(combat: Combat.Implementation | null): void {
  const battle = battleFor(combat);
  if (battle) {
    bringToFront(battle);
    showBar();
  } else if (game.user.isGM) {
    openSetup(combat).catch(report);
  } else {
    notify(t("DOMINOES.orders.noBattle"));
  }
}
