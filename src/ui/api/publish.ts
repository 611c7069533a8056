import * as v from "valibot";
import type { DominoesApi } from "../../api-types.ts";
import { asGm, checked } from "../../foundry/public.ts";
import type { GameUi } from "../game-ui.ts";

export function publishApi(games: GameUi[], load: DominoesApi["loadExample"]): void {
  const nameSchema = v.picklist(games.map(({ adapter }) => adapter.game.name));
  const loadExample: DominoesApi["loadExample"] = async (name) => {
    checked(nameSchema, name);
    if (asGm()) await load(name);
  };
  const parts = Object.fromEntries(games.map(({ adapter, api }) => [adapter.game.name, api]));
  Object.assign(game.modules.get("dominoes") ?? {}, { api: { loadExample, ...parts } });
}
