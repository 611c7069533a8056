import { expect, it } from "vitest";
import { ORDER, ann, battle, bob, gm } from "../../../tests/rules/orders.ts";
import { orders } from "./game.ts";
import { ordersOutput } from "./replay.ts";
import { eventsFor, isNoticed } from "./secrets.ts";

/** Red's first bound. The legion halts until `trigger` is met, and then moves. */
function watching(trigger, { target, options } = {}) {
  const game = battle({ options: { pips: "die", ...options } });
  const order = { ...ORDER, target, followUp: { ...ORDER.followUp, condition: "", trigger } };
  game.send(ann, { do: "order", unit: "legion", order });
  game.send(gm, { do: "bound" }, 80);
  return Object.assign(game, { covers: () => game.unit("legion").order.actions });
}

it("an enemy that comes near starts the follow-up, once, and only its own general is told", () => {
  const game = watching({ when: "near", within: 6 });
  game.place("warband", { y: 12.9 });
  game.survey();
  expect(game.covers()).toEqual(["halt"]);
  game.place("warband", { y: 13 });
  const { events } = game.survey();
  expect(game.unit("legion").order).toEqual({ text: "Go", actions: ["move"] });
  const told = (viewer) => eventsFor(orders.view(game.state, viewer), events).filter(isNoticed).length;
  expect([told(ann), told(bob)]).toEqual([1, 0]);
  expect(JSON.stringify(orders.view(game.state, bob))).not.toMatch(/trigger|"Go"/);
  expect(ordersOutput(orders.replay(game.record())).orders.legion).toEqual(["move"]);
  expect(game.record().steps).toContainEqual(expect.objectContaining({ trigger: { when: "near", within: 6 } }));
});

it("a hidden enemy meets no condition until it is shown", () => {
  const game = watching({ when: "near", within: 6 });
  game.hide("warband");
  game.place("warband", { y: 15 });
  game.survey();
  expect(game.covers()).toEqual(["halt"]);
  game.world.hidden.clear();
  game.survey();
  expect(game.covers()).toEqual(["move"]);
});

it("a place is reached within an inch, also by a maneuver, and undo brings the order back", () => {
  const game = watching({ when: "reached" }, { target: { x: 0, y: 15 } });
  const { serial } = game.unit("legion");
  game.send(ann, { do: "maneuver", units: [{ unit: "legion", serial }], action: "move" });
  expect(game.covers()).toEqual(["move"]);
  game.undo();
  expect(game.unit("legion").order).toMatchObject({ actions: ["halt"], followUp: { trigger: { when: "reached" } } });
});

it("a round counts from its first bound", () => {
  const game = watching({ when: "round", round: 2 });
  game.send(gm, { do: "bound" });
  expect(game.covers()).toEqual(["halt"]);
  game.send(gm, { do: "bound" });
  expect(game.covers()).toEqual(["move"]);
});

it("the target's recoil starts the follow-up, and its standing firm does not", () => {
  const coversAfter = (modifier) => {
    const game = watching({ when: "recoils" }, { target: "warband", options: { fights: true, breakAt: 1 } });
    game.place("warband", { y: 19 });
    game.send(gm, { do: "modifier", unit: "legion", modifier });
    game.send(gm, { do: "modifier", unit: "warband", modifier: -20 });
    game.send(gm, { do: "aim", unit: "legion", target: "warband" });
    game.send(gm, { do: "bound" });
    return game.covers();
  };
  expect([coversAfter(-20), coversAfter(20)]).toEqual([["halt"], ["move"]]);
});

it("nothing is judged while the armies deploy, and what the map judges cannot be claimed", () => {
  const game = battle();
  const followUp = { ...ORDER.followUp, trigger: { when: "near", within: 100 } };
  game.send(ann, { do: "order", unit: "legion", order: { ...ORDER, followUp } });
  expect(game.unit("legion").order.actions).toEqual(["halt"]);
  expect(game.send(ann, { do: "claim", unit: "legion" })).toBe("noticed");
});

it.each([
  [{ followUp: { ...ORDER.followUp, trigger: { when: "recoils" } } }, "needsUnit"],
  [{ target: "warband", followUp: { ...ORDER.followUp, trigger: { when: "reached" } } }, "needsPlace"],
  [{ actions: ["move", "halt", "wheel"] }, "longOrder"],
  [{ followUp: { ...ORDER.followUp, actions: ["move", "halt", "wheel"] } }, "longFollowUp"],
])("an order with %j is refused", (change, why) => {
  const game = battle({ options: { orderLimit: 2 } });
  expect(game.send(gm, { do: "order", unit: "legion", order: { ...ORDER, ...change }, decree: true })).toBe(why);
});

it("a battle with no limit takes an order of any length", () => {
  const order = { text: "", actions: ["move", "halt", "wheel", "charge", "oblique"] };
  const game = battle();
  game.send(ann, { do: "order", unit: "legion", order });
  expect(ordersOutput(orders.replay(game.record())).orders.legion).toEqual(order.actions);
});
