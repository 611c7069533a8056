import { orders, type OrdersTypes } from "../../rules/orders/game.ts";
import { needsSurvey } from "../../rules/orders/survey.ts";
import { callHook } from "../public.ts";
import type { Mode } from "../mode.ts";
import type { Battle } from "./battle.ts";
import { cardsFor, reportOf } from "./cards.ts";
import { isSecret, unitName } from "./words.ts";
import { placeBases, readWorld } from "./world.ts";

export function endBound(battle: Battle, side?: string): Promise<boolean> {
  return battle.send({ do: "bound", bound: battle.state.bound, side });
}

export const ordersMode: Mode<OrdersTypes> = {
  game: orders,
  world: readWorld,
  cards: cardsFor,
  report: reportOf,
  effects: ({ events }, { combat }) =>
    events.flatMap((event) => (event.type === "placed" ? () => placeBases(combat, event.places) : [])),
  survey: ({ state, combat }) => (needsSurvey(state, readWorld(combat)) ? { do: "survey" } : null),
  next: (battle) => void endBound(battle),
  witness({ events }, { combat, view }) {
    for (const event of events) {
      if (event.type !== "attempt" || isSecret(event)) continue;
      const { unit, kind, action = null, cost, chance, roll = null, success } = event;
      const name = unitName(view, unit);
      callHook("dominoes.attempt", { combat, unit, name, kind, action, cost, chance, roll, success });
    }
  },
};
