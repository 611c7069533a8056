import { shownUnitOfToken, type Battle } from "./documents/battle.ts";
import { watchMarches } from "./documents/drags.ts";
import { loadExampleBattle } from "./example.ts";
import { endBound, ordersAdapter } from "./adapter.ts";
import { registerOptions } from "./documents/setup.ts";
import { watchDeletions } from "./documents/world.ts";
import { onGames, plays, gameOn, gamesOf } from "../../foundry/registry.ts";
import { notify, renderTemplate, t, templatePath } from "../../foundry/text.ts";
import { MOVE } from "../../rules/orders/chart.ts";
import { orders } from "../../rules/orders/game.ts";
import type { Unit } from "../../rules/orders/state.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { registerKey } from "../../ui/shared/keys.ts";
import { announceEntry } from "./on-entry.ts";
import { keepUnitsTogether } from "./canvas/holding.ts";
import { writeOrders } from "./windows/order-form.ts";
import { ordersPainter, repaint, watchTokens } from "./canvas/painter.ts";
import { armiesContext } from "./windows/panel-context.ts";
import { OrdersPanel } from "./windows/panel.ts";
import { onSelect, select, selected } from "./canvas/selection.ts";
import { openOrdersSetup } from "./windows/setup-window.ts";
import { nextUnit, takeAction, takeUp } from "./windows/unit-actions.ts";

let panel: OrdersPanel | undefined;
/** The panel opens by itself once for each battle, and stays closed if the user closes it. */
const greeted = new WeakSet<Battle>();

function showPanel(focus = false): true {
  (panel ??= new OrdersPanel()).show(focus);
  return true;
}

function tablesChanged(): void {
  for (const battle of gamesOf(orders).filter((each) => !greeted.has(each))) {
    greeted.add(battle);
    if (!battle.view.own.length) continue;
    select(battle);
    showPanel();
  }
  if (panel?.rendered && !selected().battle) void panel.close();
  repaint();
}

/** Away from its encounter, only a battle's own generals are taken to it. A GM is there to set up another. */
function battleFor(combat: Combat.Implementation | null): Battle | undefined {
  const running = gameOn(combat);
  if (plays(running, orders) && running.open) return running;
  if (game.user.isGM) return undefined;
  return [selected().battle, ...gamesOf(orders)].find((battle) => battle?.view.own.length);
}

function registerKeys(): void {
  const bind = (action: string, key: string, run: (battle: Battle, unit?: Unit) => unknown): void =>
    registerKey(action, key, () => {
      const { battle, unit } = selected();
      if (!battle?.inPlay) return false;
      return !!run(battle, unit && battle.view.own.includes(unit.side) ? unit : undefined);
    });
  bind("ordersUnit", "KeyU", (battle, unit) => {
    const next = nextUnit(battle, unit);
    if (next) takeUp(battle, next);
    return showPanel();
  });
  bind("ordersActions", "KeyO", () => showPanel(true));
  bind("ordersMove", "KeyV", (battle, unit) => unit && takeAction(battle, unit, MOVE));
  bind("ordersWrite", "KeyI", (battle, unit) => unit && writeOrders(battle, unit));
  bind("ordersBound", "KeyJ", (battle) => endBound(battle));
}

export const ordersUi: GameUi = {
  adapter: ordersAdapter,
  screen: ordersAdapter,
  icon: "fa-solid fa-flag",
  painter: ordersPainter,
  loadExample: loadExampleBattle,

  init() {
    registerOptions();
    registerKeys();
    watchMarches();
    keepUnitsTogether();
    watchTokens();
    watchDeletions();
    void foundry.applications.handlebars.loadTemplates([templatePath("orders/order")]);
    onSelect(repaint);
    onGames((running, fresh) => {
      if (!running || plays(running, orders)) tablesChanged();
      if (!plays(running, orders)) return;
      for (const entry of running.entries) if (fresh.includes(entry)) announceEntry(entry, running);
    });
    Hooks.on("controlToken", (token, controlled) => {
      const found = controlled && shownUnitOfToken(token.document);
      if (found) select(found.battle, found.unit.id);
    });
  },

  open(combat) {
    const battle = battleFor(combat);
    if (battle) {
      select(battle, selected().unit?.id);
      showPanel();
    } else if (game.user.isGM) openOrdersSetup(combat);
    else notify(t("DOMINOES.orders.noBattle"));
  },

  tracker(combat) {
    const running = gameOn(combat);
    return plays(running, orders) && running.open ? renderTemplate("orders/tracker", armiesContext(running)) : null;
  },
};
