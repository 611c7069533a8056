import type { GameAdapter } from "../../foundry/adapter.ts";
import { orders, type OrdersTypes } from "../../rules/orders/game.ts";
import { needsSurvey } from "../../rules/orders/survey.ts";
import { cardsFor } from "./chat/cards.ts";
import { placeBases, readWorld } from "./documents/world.ts";

export const ordersAdapter: GameAdapter<OrdersTypes> = {
  game: orders,
  world: readWorld,
  cards: cardsFor,

  async report(entries, { state }) {
    const { reportOf } = await import("./chat/report.ts");
    return reportOf(entries, state);
  },

  effects({ events }, { combat, inPlay }) {
    if (!inPlay) return [];
    return events.flatMap((event) => (event.type === "placed" ? () => placeBases(combat, event.places) : []));
  },

  survey({ state, combat, inPlay }) {
    return inPlay && needsSurvey(state, readWorld(combat)) ? { do: "survey" } : null;
  },
};
