import type { OrdersTypes } from "../../rules/orders/game.ts";
import type { SkirmishTypes } from "../../rules/skirmish/game.ts";
import type { Synergy } from "../../rules/synergy/game.ts";
import type { GameAdapter } from "../../foundry/adapter.ts";
import { ownership, pin, rematch, statuses } from "./checks/figures.ts";
import { shortBattle, shortEvening, shortSkirmish } from "./checks/games.ts";
import { die, markup, members, socket, writes } from "./checks/host.ts";
import { groupMove, movement, throughWall } from "./checks/moves.ts";
import { openRound, turnOrder } from "./checks/tracker.ts";
import { expectSame } from "./expect.ts";
import type { Check } from "./run.ts";
import { litter } from "./scratch.ts";

export interface Adapters {
  skirmish: GameAdapter<SkirmishTypes>;
  synergy: GameAdapter<Synergy>;
  orders: GameAdapter<OrdersTypes>;
}

/** In the order in which they run, by the name of their texts. */
export function allChecks({ skirmish, synergy, orders }: Adapters): Record<string, Check> {
  return {
    turnOrder,
    openRound,
    members,
    writes,
    socket,
    movement,
    groupMove,
    throughWall,
    markup,
    die,
    ownership: () => ownership(skirmish),
    statuses: () => statuses(skirmish),
    pin: () => pin(skirmish),
    skirmish: () => shortSkirmish(skirmish),
    synergy: () => shortEvening(synergy),
    orders: () => shortBattle(orders),
    rematch: () => rematch(skirmish),
    tidy: () => expectSame(litter(), []),
  };
}
