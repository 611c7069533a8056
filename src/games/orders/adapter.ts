import type { GameAdapter } from "../../foundry/adapter.ts";
import { orders } from "../../rules/orders/game.ts";
import type { OrdersTypes } from "../../rules/orders/outline.ts";
import { needsSurvey } from "../../rules/orders/survey.ts";
import { ONLOOKER } from "../../rules/orders/view.ts";
import { cardsFor } from "./chat/cards.ts";
import { showTest } from "./chat/dice.ts";
import { placeBases } from "./documents/placing.ts";
import { readWorld } from "./documents/world.ts";

export const ordersAdapter: GameAdapter<OrdersTypes> = {
  game: orders,
  world: readWorld,
  cards: cardsFor,

  async report(entries, { state }, press) {
    const { reportOf } = await import("../../wording/orders/report.ts");
    const events = entries.flatMap((entry) => entry.events);
    return reportOf(state, events, ONLOOKER, press);
  },

  effects({ events }, { combat, inPlay, open, state }) {
    // The fight that ends a battle has its recoils too.
    if (!inPlay && !(open && state.decided)) return [];
    return events.flatMap((event) => {
      if (event.type === "placed") return () => placeBases(combat, event.places);
      const roll = event.type === "attempt" && event.roll;
      return roll ? () => showTest(roll) : [];
    });
  },

  survey({ state, combat, inPlay }) {
    return inPlay && needsSurvey(state, readWorld(combat)) ? { do: "survey" } : null;
  },
};
