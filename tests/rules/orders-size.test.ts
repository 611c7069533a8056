import { expect, it } from "vitest";
import { difference } from "../../src/referee/patch.ts";
import { orders } from "../../src/rules/orders/game.ts";
import { PLAIN_UNIT } from "../../src/rules/orders/profile.ts";
import { seeded } from "../../src/rules/random.ts";
import { ordersSetup, ordersWorld } from "../soak/orders-moves.ts";
import { gm } from "./orders.ts";

const ACTIONS = 10;

/** The mean size of what is stored for a unit's action and its move into the enemy's reach, over one bound. */
function bytesForAnAction(count) {
  const world = { ...ordersWorld(), bases: new Map() };
  const bases = Array.from({ length: count }, (_, index) => {
    const id = `unit${1000 + index}`;
    const place = { x: (index >> 1) * 3, y: (index % 2) * 8, rotation: (index % 2) * 180 };
    world.bases.set(id, { id, scene: "field", width: 2, height: 1, round: false, ...place });
    return { id, name: id, side: index % 2 ? "blue" : "red", profile: PLAIN_UNIT };
  });
  const context = { by: gm, random: seeded(1), world };
  let { state } = orders.start({ ...ordersSetup(), bases }, context);
  let bytes = 0;
  const send = (command) => {
    const { state: next, events, steps } = orders.decide(state, command, context);
    bytes += JSON.stringify([difference(state, next), events, steps]).length;
    state = next;
  };
  send({ do: "bound", bound: 0 });
  for (const { id } of bases.filter(({ side }) => side === "red").slice(0, ACTIONS)) {
    send({ do: "act", unit: id, serial: 0, bound: 1, action: "move", cost: 0 });
    world.bases.get(id).y += 4;
    send({ do: "survey" });
  }
  send({ do: "bound", bound: 1 });
  return bytes / ACTIONS;
}

it("stores about as much for an action among 200 units as among 20", () => {
  expect(bytesForAnAction(200) / bytesForAnAction(20)).toBeLessThan(1.1);
});
