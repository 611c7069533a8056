import type { GameAdapter } from "../../foundry/adapter.ts";
import { synergy } from "../../rules/synergy/game.ts";
import type { Synergy } from "../../rules/synergy/outline.ts";
import { cardsFor } from "./chat.ts";
import { signature } from "./documents/speakers.ts";
import { firings, tileEvents } from "./documents/tile-events.ts";

export const synergyAdapter: GameAdapter<Synergy> = {
  game: synergy,
  world: () => ({ users: game.users.map(({ id, name }) => ({ id, name })), tileEvents: tileEvents(), sign: signature }),
  cards: cardsFor,
  effects: ({ events }) => events.flatMap((event) => (event.type === "fired" ? firings(event) : [])),
  report: async (entries, running) => (await import("./documents/report.ts")).reportOf(entries, running),
};
