import type { GameName } from "../game.ts";
import { orders } from "../orders/game.ts";
import { ordersOutput } from "../orders/replay.ts";
import { skirmish } from "../skirmish/game.ts";
import { skirmishOutput } from "../skirmish/replay.ts";
import { synergy } from "../synergy/game.ts";
import { synergyOutput } from "../synergy/output.ts";
import { replayerOf, type ReplayResult } from "./replayer.ts";

/** The one list of the games' rules, each with what `replay` prints of it. */
export const REPLAYERS = {
  skirmish: replayerOf(skirmish, skirmishOutput),
  synergy: replayerOf(synergy, synergyOutput),
  orders: replayerOf(orders, ordersOutput),
} satisfies Record<GameName, (record: unknown) => ReplayResult<unknown>>;
