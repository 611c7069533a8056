import type { GameScreen } from "../../foundry/adapter.ts";
import { callHook } from "../../foundry/public.ts";
import type { StoredEvent } from "../../rules/orders/events.ts";
import type { OrdersTypes } from "../../rules/orders/outline.ts";
import { afterShow } from "../../ui/fight/reveal/show.ts";
import { endAlert } from "../../ui/shared/announce.ts";
import { announceEntry } from "./announcements.ts";
import { followActions } from "./canvas/follow.ts";
import { describe, explain } from "./describe.ts";
import { endBound, type Battle } from "./documents/battle.ts";
import { expectPlaces } from "./documents/placing.ts";
import { isKnown, unitName } from "../../wording/orders/words.ts";

/** A free change of orders is stored as a secret, not as an attempt, so no hook hears of it. */
function callAttemptHook(event: StoredEvent, { combat, view }: Battle): void {
  if (event.type !== "attempt") return;
  const { unit, kind, action = null, cost, chance, roll = null, success } = event;
  callHook("dominoes.attempt", { combat, unit, name: unitName(view, unit), kind, action, cost, chance, roll, success });
}

function callFightHook(event: StoredEvent, { combat, view }: Battle): void {
  if (event.type !== "fight") return;
  const results = event.fighters.flatMap(({ unit, fate }) =>
    fate && isKnown(view, unit) ? [[unit, fate.result] as const] : [],
  );
  if (results.length) callHook("dominoes.fight", { combat, round: event.round, results: Object.fromEntries(results) });
}

export const ordersScreen: GameScreen<OrdersTypes> = {
  describe,
  explain: (data, { view }) => explain(data, view),
  next: (battle) => void endBound(battle),

  onEntry(entry, battle) {
    expectPlaces(entry.events);
    const hasActed = entry.by === game.user.id && entry.events.length > 0;
    if (hasActed || entry.events.some(({ type }) => type === "bound")) endAlert();
    afterShow(battle, () => {
      announceEntry(entry, battle);
      followActions(entry, battle);
    });
    for (const event of entry.events) {
      callAttemptHook(event, battle);
      callFightHook(event, battle);
    }
  },
};
