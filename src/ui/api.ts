import { synergyApi } from "../foundry/synergy/api.ts";
import { GAMES } from "./games.ts";

export function publishApi(): void {
  const loadExample = async (name: string): Promise<void> =>
    GAMES.find(({ mode }) => mode.game.name === name)?.loadExample();
  Object.assign(game.modules.get("dominoes") ?? {}, { api: { loadExample, synergy: synergyApi } });
}
