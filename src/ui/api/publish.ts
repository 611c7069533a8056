import * as v from "valibot";
import type { DominoesApi } from "../../api-types.ts";
import { asGm, checked } from "../../foundry/public.ts";
import { describeEvening, synergyApi } from "../../games/synergy/api.ts";
import { GAME_NAMES } from "../../rules/game.ts";
import { synergy } from "../../rules/synergy/game.ts";
import { synergyUi } from "../../games/synergy/index.ts";
import { loadExample } from "../../tools/welcome/window.ts";
import { gameApi } from "./calls.ts";
import { ordersApi } from "../../games/orders/api.ts";
import { skirmishApi } from "../../games/skirmish/api.ts";

export function publishApi(): void {
  const api: DominoesApi = {
    async loadExample(name) {
      checked(v.picklist(GAME_NAMES), name);
      if (asGm()) await loadExample(name);
    },
    skirmish: skirmishApi,
    synergy: { ...gameApi(synergy, synergyUi, describeEvening), ...synergyApi },
    orders: ordersApi,
  };
  Object.assign(game.modules.get("dominoes") ?? {}, { api });
}
