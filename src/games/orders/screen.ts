import type { GameScreen } from "../../foundry/adapter.ts";
import { callHook } from "../../foundry/public.ts";
import type { OrdersEvent } from "../../rules/orders/events.ts";
import type { OrdersTypes } from "../../rules/orders/game.ts";
import { isSecret } from "../../rules/orders/secrets.ts";
import { announceEntry } from "./announcements.ts";
import { describe, explain } from "./describe.ts";
import { endBound, type Battle } from "./documents/battle.ts";
import { unitName } from "./words.ts";

function callAttemptHook(event: OrdersEvent, { combat, view }: Battle): void {
  if (event.type !== "attempt" || isSecret(event)) return;
  const { unit, kind, action = null, cost, chance, roll = null, success } = event;
  callHook("dominoes.attempt", { combat, unit, name: unitName(view, unit), kind, action, cost, chance, roll, success });
}

export const ordersScreen: GameScreen<OrdersTypes> = {
  describe: (entry, { view }) => describe(entry, view),
  explain: (data, { view }) => explain(data, view),
  next: (battle) => void endBound(battle),

  onEntry(entry, battle) {
    announceEntry(entry, battle.view);
    for (const event of entry.events) callAttemptHook(event, battle);
  },
};
