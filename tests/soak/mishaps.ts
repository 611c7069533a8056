import { below, pickOne } from "../../src/rules/random.ts";
import type { Venue } from "./browser.ts";
import { PLAYERS } from "./script.ts";
import { addToken, deleteToken, editTokens, merged, type World } from "./world.ts";

/** What a GM or another module does to the tokens and the stacks in mid-game. */
export function disturbMap({ server, lent }: Venue): void {
  const { random, world } = server;
  const ids = Object.keys(world.tokens);
  if (ids.length) {
    const id = pickOne(ids, random);
    const { side, hidden, defeated } = world.tokens[id];
    if (server.befalls(0.02, "tokens deleted")) server.apply(deleteToken(id));
    else if (server.befalls(0.08, "tokens hidden or shown")) server.apply(editTokens({ [id]: { hidden: !hidden } }));
    else if (!defeated && server.befalls(0.02, "tokens marked defeated")) {
      server.apply(editTokens({ [id]: { defeated: true, dead: true } }));
    }
    if (server.world.tokens[id] && server.befalls(0.02, "tokens given to a player")) {
      server.apply(editTokens({ [id]: { owners: [pickOne(PLAYERS, random)] } }));
    }
    if (server.befalls(0.04, "latecomers")) {
      const late = `late${below(1e9, random)}`;
      const initiative = random() < 0.5 ? below(20, random) : null;
      if (lent) lent.initiatives[late] = initiative;
      server.apply(addToken(late, { side: random() < 0.2 ? "green" : side, hidden: random() < 0.3 }, initiative));
    }
  }
  const keys = Object.keys(world.stacks);
  if (keys.length && server.befalls(0.05, "stacks deleted or reset")) {
    const [key, reset] = [pickOne(keys, random), random() < 0.5];
    const cards = world.stacks[key].slice(1).map((card) => ({ ...card, drawn: false }));
    server.apply(({ stacks }) => ({ stacks: merged(stacks, [key], reset ? cards : undefined) as World["stacks"] }));
  }
}
