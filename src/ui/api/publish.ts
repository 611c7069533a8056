import * as v from "valibot";
import type { DominoesApi } from "../../api-types.ts";
import { asGm, checked } from "../../foundry/public.ts";
import { describeEvening, synergyApi } from "../../foundry/synergy/api.ts";
import { GAME_NAMES } from "../../rules/game.ts";
import { synergy } from "../../rules/synergy/game.ts";
import { synergyUi } from "../tray/game-ui.ts";
import { loadExample } from "../welcome/window.ts";
import { gameApi } from "./calls.ts";
import { ordersApi } from "./orders.ts";
import { skirmishApi } from "./skirmish.ts";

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
