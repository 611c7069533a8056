import { ordersApi } from "../games/orders/api.ts";
import { ordersUi } from "../games/orders/index.ts";
import { skirmishApi } from "../games/skirmish/api.ts";
import { skirmishUi } from "../games/skirmish/index.ts";
import { describeEvening, synergyApi } from "../games/synergy/api.ts";
import { synergyUi } from "../games/synergy/index.ts";
import { synergy } from "../rules/synergy/game.ts";
import { gameApi } from "./api/calls.ts";
import type { GameUi } from "./game-ui.ts";

const fill = (parts: Record<string, unknown>, game: GameUi): GameUi => ({ ...parts, ...game });

export const GAMES: GameUi[] = [
  fill(
    {
      api: skirmishApi,
      forceList: async () => (await import("../games/skirmish/force-list.ts")).forceList,
      selfChecks: async () => (await import("../games/skirmish/self-check.ts")).checks,
    },
    skirmishUi,
  ),
  fill(
    {
      api: { ...gameApi(synergy, synergyUi, describeEvening), ...synergyApi },
      selfChecks: async () => (await import("../games/synergy/self-check.ts")).checks,
    },
    synergyUi,
  ),
  fill(
    {
      api: ordersApi,
      forceList: async () => (await import("../games/orders/force-list.ts")).forceList,
      selfChecks: async () => (await import("../games/orders/self-check.ts")).checks,
    },
    ordersUi,
  ),
];
