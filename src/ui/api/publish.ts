import * as v from "valibot";
import type { DominoesApi } from "../../api-types.ts";
import { asGm, checked } from "../../foundry/public.ts";
import type { GameName } from "../../rules/game.ts";
import type { GameUi } from "../game-ui.ts";

/** The calls that belong to no game. Only a GM may make them. */
type Tools = Omit<DominoesApi, GameName>;

export function publishApi(games: GameUi[], tools: Tools): void {
  const nameSchema = v.picklist(games.map(({ outline }) => outline.name));
  const guarded: Tools = {
    async loadExample(name) {
      checked(nameSchema, name);
      if (asGm()) await tools.loadExample(name);
    },
    async showScenarios() {
      if (asGm()) await tools.showScenarios();
    },
    loadScenario: async (file) => asGm() && tools.loadScenario(file),
  };
  const parts = Object.fromEntries(games.map(({ outline, api }) => [outline.name, api]));
  Object.assign(game.modules.get("dominoes") ?? {}, { api: { ...guarded, ...parts } });
}
