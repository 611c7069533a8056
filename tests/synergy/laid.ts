import { begin } from "../../src/referee/decide-request.ts";
import { derivedId } from "../../src/referee/ids.ts";
import { seeded } from "../../src/rules/random.ts";
import { linksFor } from "../../src/rules/synergy/chain.ts";
import { synergy } from "../../src/rules/synergy/game.ts";
import { synergyFacts } from "../soak/synergy-moves.ts";
import { USERS } from "../table.ts";
import { evening } from "./rules.ts";

/** A saved world in which Player 1 has played these tiles, each on the newest end that takes it. */
export function worldWithChain(tiles: readonly string[], options = {}) {
  const night = evening(options, 1, synergyFacts([USERS.player1]));
  for (const tile of tiles) night.roll(USERS.player1, tile, linksFor(night.state.chain, tile).at(-1) ?? "loose");
  const [events, steps] = [night.log.flatMap((entry) => entry.events), night.log.flatMap((entry) => entry.steps)];
  const start = () => ({ state: night.state, events, steps });
  const stored = begin({ ...synergy, start }, { options }, { by: { id: USERS.gm, gm: true }, noise: seeded(1) });
  // Its cards count as posted.
  stored.books[stored.claim].followed = 1;
  const log = { _id: derivedId("log"), name: "Dominoes", type: "text", flags: { dominoes: { batches: {} } } };
  const flags = { dominoes: { table: stored } };
  return { JournalEntry: [{ _id: derivedId(stored.id, "game"), name: "Synergy", pages: [log], flags }] };
}
