import type { GameAdapter } from "../../foundry/adapter.ts";
import { skirmish } from "../../rules/skirmish/game.ts";
import type { SkirmishTypes } from "../../rules/skirmish/outline.ts";
import { cards } from "./chat/cards.ts";
import { castOf } from "./chat/cast.ts";
import { mapFactsOf } from "./documents/field.ts";
import { hitPointWrites } from "./documents/hit-points.ts";
import { undoneMoves } from "./documents/moves.ts";
import { placedTokens } from "./documents/placing.ts";
import { survey } from "./documents/upkeep.ts";

export const skirmishAdapter: GameAdapter<SkirmishTypes> = {
  game: skirmish,
  world: mapFactsOf,
  cards,
  effects: (entry, running) => [...undoneMoves(entry, running), ...placedTokens(entry, running)],
  survey,
  sheets: hitPointWrites,
  async report(entries, running, press) {
    const { reportOf } = await import("../../wording/skirmish/report.ts");
    const events = entries.flatMap((entry) => entry.events);
    return reportOf(running.state, events, castOf(running), press);
  },
};
