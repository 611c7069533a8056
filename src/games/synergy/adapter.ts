import type { GameAdapter } from "../../foundry/adapter.ts";
import { boxesInSettings } from "../../foundry/gm-secrets/boxes.ts";
import { arrival } from "../../foundry/gm-secrets/vault.ts";
import { synergy } from "../../rules/synergy/game.ts";
import type { Synergy } from "../../rules/synergy/outline.ts";
import { cardsFor } from "./chat.ts";
import { signature } from "./documents/speakers.ts";
import { stakeDraws, stakeLevels } from "./documents/stake-levels.ts";
import { firings, tileEvents } from "./documents/tile-events.ts";

function effectsOf(event: Synergy["event"]): (() => Promise<unknown>)[] {
  if (event.type === "staked") return stakeDraws(event);
  return event.type === "fired" ? firings(event) : [];
}

export const synergyAdapter: GameAdapter<Synergy> = {
  game: synergy,
  world: () => ({
    users: game.users.map(({ id, name }) => ({ id, name })),
    tileEvents: tileEvents.read().items,
    stakeLevels: stakeLevels.read().items,
    sign: signature,
  }),
  pending: () => arrival(boxesInSettings()),
  cards: cardsFor,
  effects: ({ events }) => events.flatMap(effectsOf),
  report: async (entries, running) => (await import("./documents/report.ts")).reportOf(entries, running),
};
