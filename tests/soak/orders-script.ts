import { orders } from "../../src/rules/orders/game.ts";
import type { OrdersTypes } from "../../src/rules/orders/outline.ts";
import { summaryOf } from "../../src/rules/orders/replay.ts";
import { PLAIN_UNIT } from "../../src/rules/orders/profile.ts";
import { needsSurvey } from "../../src/rules/orders/survey.ts";
import { ordersMove, ordersSetup, ordersWorld } from "./orders-moves.ts";
import { type Script } from "./script.ts";

export const ordersScript: Script<OrdersTypes> = {
  game: orders,
  setup: () => ordersSetup(["ann", "amy"]),
  figures: ({ bases }) => bases,
  members: ({ units }) => units.flatMap(({ bases, side }) => bases.map((id) => ({ id, side }))),
  world(tokens) {
    const { scene, bases } = ordersWorld();
    const newcomers = [];
    for (const id of bases.keys()) if (!tokens[id] || tokens[id].defeated) bases.delete(id);
    for (const [id, { side, defeated }] of Object.entries(tokens)) {
      if (!id.startsWith("late") || defeated) continue;
      bases.set(id, null);
      newcomers.push({ id, name: id, side, profile: PLAIN_UNIT });
    }
    return { scene, bases, newcomers, hidden: new Set(Object.keys(tokens).filter((id) => tokens[id].hidden)) };
  },
  survey: (state, tokens) => (needsSurvey(state, ordersScript.world(tokens)) ? { do: "survey" } : null),
  end: { do: "end" },
  replayed: summaryOf,
  shown: ({ units, own }) =>
    units.flatMap(({ bases, side }) => (bases.length === 1 ? { id: bases[0], own: own.includes(side) } : [])),
  move: (state, by, random) => (state.over ? null : ordersMove(state, by, random)),
  carded: ["bound", "over"],
  tiles: () => [],
};
