import { DECK } from "../../src/rules/orders/fight/results.ts";
import { orders } from "../../src/rules/orders/game.ts";
import type { Footprint } from "../../src/rules/orders/map-facts.ts";
import type { OrdersTypes } from "../../src/rules/orders/outline.ts";
import { summaryOf } from "../../src/rules/orders/replay.ts";
import { PLAIN_UNIT } from "../../src/rules/orders/profile.ts";
import type { OrdersState } from "../../src/rules/orders/state.ts";
import { needsSurvey } from "../../src/rules/orders/survey.ts";
import { pickOne } from "../../src/rules/random.ts";
import { ordersMove, ordersSetup, ordersWorld } from "./orders-moves.ts";
import { type Script } from "./script.ts";
import { briefingsFor, reseated } from "./seats.ts";

const PIXELS = 50;

/** In a battle with fights the armies begin within reach of each other, and the tokens stand where the rules put them. */
function closeIn(bases: Map<string, Footprint | null>, { places, bound }: OrdersState): void {
  for (const [id, base] of bases) {
    const { x, y, rotation = 0 } = places[id] ?? {};
    if (bound && id in places) Object.assign(base, { x: x / PIXELS, y: y / PIXELS, rotation });
    else Object.assign(base, { x: base.x + 10, y: base.y ? 11 : 10 - (base.x % 4) });
  }
}

export const ordersScript: Script<OrdersTypes> = {
  game: orders,
  setup(random) {
    const setup = ordersSetup(["ann", "amy"]);
    if (random() < 0.75) Object.assign(setup.options, { fights: true, breakAt: pickOne([0.3, 1], random) });
    return { ...setup, briefings: briefingsFor(setup.sides, random) };
  },
  figures: ({ bases }) => bases,
  members: ({ units }) => units.flatMap(({ bases, side }) => bases.map((id) => ({ id, side }))),
  world(tokens, state) {
    const { scene, bases } = ordersWorld();
    // To Foundry a combatant is defeated by its row's mark or by its status.
    const isMarked = (id: string): boolean =>
      !!(tokens[id]?.defeated || tokens[id]?.dead) && tokens[id].fallen !== "fire";
    if (state?.options.fights) closeIn(bases, state);
    const newcomers = [];
    for (const id of bases.keys()) if (!tokens[id] || isMarked(id)) bases.delete(id);
    for (const [id, { side }] of Object.entries(tokens)) {
      if (!id.startsWith("late") || isMarked(id)) continue;
      bases.set(id, null);
      newcomers.push({ id, name: id, side, profile: PLAIN_UNIT });
    }
    const ids = Object.keys(tokens);
    const hidden = new Set(ids.filter((id) => tokens[id].hidden));
    return { scene, bases, newcomers, hidden, defeated: new Set(ids.filter(isMarked)) };
  },
  survey: (state, tokens) => (needsSurvey(state, ordersScript.world(tokens, state)) ? { do: "survey" } : null),
  end: { do: "end" },
  reseat: ({ options, sides }, user, random) => [
    { do: "muster", setup: { ...ordersSetup(), options, sides: reseated(sides, user, random) } },
  ],
  replayed: summaryOf,
  shown: ({ units, own }) =>
    units.flatMap(({ bases, side }) => (bases.length === 1 ? { id: bases[0], own: own.includes(side) } : [])),
  move: (state, by, random) => (state.over ? null : ordersMove(state, by, random)),
  carded: ["bound", "fight", "over"],
  tiles: ({ options }) => (options.fights ? DECK : []),
};
