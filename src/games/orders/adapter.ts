import { orders, type OrdersTypes } from "../../rules/orders/game.ts";
import { isSecret } from "../../rules/orders/secrets.ts";
import { needsSurvey } from "../../rules/orders/survey.ts";
import { callHook } from "../../foundry/public.ts";
import type { GameAdapter, GameScreen } from "../../foundry/adapter.ts";
import type { Battle } from "./documents/battle.ts";
import { cardsFor } from "./chat/cards.ts";
import { describe, explain } from "./describe.ts";
import { reportOf } from "./chat/report.ts";
import { unitName } from "./words.ts";
import { placeBases, readWorld } from "./documents/world.ts";

export function endBound(battle: Battle, side?: string): Promise<boolean> {
  return battle.send({ do: "bound", bound: battle.state.bound, side });
}

export const ordersAdapter: GameAdapter<OrdersTypes> & GameScreen<OrdersTypes> = {
  game: orders,
  world: readWorld,
  cards: cardsFor,
  report: (entries, { state }) => reportOf(entries, state),
  describe: (entry, { view }) => describe(entry, view),
  explain: (data, { view }) => explain(data, view),
  effects({ events }, { combat, inPlay }) {
    if (!inPlay) return [];
    return events.flatMap((event) => (event.type === "placed" ? () => placeBases(combat, event.places) : []));
  },
  survey: ({ state, combat, inPlay }) => (inPlay && needsSurvey(state, readWorld(combat)) ? { do: "survey" } : null),
  next: (battle) => void endBound(battle),
  onEntry({ events }, { combat, view }) {
    for (const event of events) {
      if (event.type !== "attempt" || isSecret(event)) continue;
      const { unit, kind, action = null, cost, chance, roll = null, success } = event;
      const name = unitName(view, unit);
      callHook("dominoes.attempt", { combat, unit, name, kind, action, cost, chance, roll, success });
    }
  },
};
