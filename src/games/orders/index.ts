import { gameOn, plays } from "../../foundry/registry.ts";
import { renderTemplate } from "../../foundry/text.ts";
import { ordersOutline } from "../../rules/orders/outline.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { ordersApi } from "./api.ts";
import { LazyBoard } from "./canvas/lazy-board.ts";
import { registerHooks } from "./hooks.ts";
import { ordersScreen } from "./screen.ts";
import { armiesContext } from "./windows/armies-context.ts";
import { openOrders } from "./windows/open.ts";

const board = new LazyBoard();

export const ordersUi: GameUi = {
  outline: ordersOutline,
  loadAdapter: async () => (await import("./adapter.ts")).ordersAdapter,
  screen: ordersScreen,
  icon: "fa-solid fa-flag",
  painter: board,
  init: () => registerHooks(board),
  open: openOrders,
  api: ordersApi,
  forceList: async () => (await import("./force-list.ts")).forceList,
  wargame: async () => (await import("./wargame.ts")).wargame,
  selfChecks: async () => (await import("./self-check.ts")).checks,

  async loadExample() {
    const { loadExampleBattle } = await import("./example.ts");
    await loadExampleBattle();
  },

  tracker(combat) {
    const running = gameOn(combat);
    return plays(running, ordersOutline) && running.open
      ? renderTemplate("orders/tracker", armiesContext(running))
      : null;
  },
};
