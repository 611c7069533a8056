import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { ORDER, ann, asJson, battle, bob, gm, joined } from "../../../tests/rules/orders.ts";
import { ordersSetup } from "../../../tests/soak/orders-moves.ts";
import { orders } from "./game.ts";
import { eventsFor, wholeUnits } from "./secrets.ts";
import { needsSurvey } from "./survey.ts";

const framesOf = (game) => [...orders.replay(game.record())];

describe("a record", () => {
  it("holds the map, the sides, the units, the orders' texts and the result", () => {
    const game = battle();
    game.send(ann, { do: "order", unit: "legion", order: ORDER });
    game.send(gm, { do: "end", winner: "blue" });
    const { state } = framesOf(game).at(-1);
    expect(state).toMatchObject({ map: game.world.scene.map, sides: ordersSetup().sides, winner: "blue" });
    expect(wholeUnits(state)[0]).toMatchObject({ name: "Legion", side: "red", order: ORDER });
    expect(state.places.legion2).toEqual({ x: 100, y: 1000, width: 100, height: 50, rotation: 180 });
  });

  it("gains, as upkeep, only the bases that have moved, turned, come or gone", () => {
    const game = battle();
    game.place("guard", { y: 19 });
    game.place("horse", { rotation: 15 });
    game.remove("legion2");
    const { steps, events, undo } = game.survey();
    expect([events, undo]).toEqual([[], "upkeep"]);
    expect(steps).toMatchObject([{ do: "place", gone: ["legion2"] }]);
    expect(Object.keys(steps[0].places)).toEqual(["guard", "horse"]);
    expect(needsSurvey(game.state, game.world)).toBe(false);

    game.arrive("late", "red");
    game.world.bases.set("late", { ...game.world.bases.get("guard"), id: "late", x: 12 });
    game.survey();
    expect(framesOf(game).at(-1).state.places.late).toMatchObject({ x: 600, y: 950 });
  });

  it("shows a drag, and its put-back after an undo", () => {
    const game = battle();
    game.send(gm, { do: "bound" });
    game.place("guard", { y: 17 });
    game.survey();
    game.send(ann, {
      do: "march",
      units: [{ unit: "guard", serial: 0, from: [{ id: "guard", x: 4, y: 20, rotation: 180 }] }],
    });
    for (const place of game.undo().events[0].places) game.place(place.id, place);
    game.survey();
    const path = framesOf(game).map(({ state }) => state.places.guard?.y);
    expect(path.filter((y, index) => y !== path[index - 1])).toEqual([1000, 850, 1000]);
  });

  it("follows a change of the sides and the options", () => {
    const game = battle();
    const setup = ordersSetup();
    setup.sides[0].name = "Romans";
    setup.options.scale = 2;
    game.send(gm, { do: "muster", setup });
    expect(framesOf(game).at(-1).state).toMatchObject({ sides: setup.sides, options: setup.options });
    expect(game.send(gm, { do: "muster", setup })).toBe("noChange");
  });

  it("may use the name of a field that is only for drawing for something else", () => {
    const units = [{ id: "u", command: "c", class: "regular", name: 7, side: "", bases: 3 }];
    const steps = [{ do: "bound", pips: { c: 2 }, side: 1 }];
    const frames = [...orders.replay({ format: 1, game: "orders", sides: ["a", "b"], units, steps })];
    expect(frames.at(-1).state.commands).toMatchObject([{ id: "c", pips: 2 }]);
  });
});

describe("a side's secrets", () => {
  const open = ({ secret, ...state }) => state;

  it("are all that a free order, a claim or a ruling on it changes, even after a paid order", () => {
    const game = joined();
    game.send(ann, { do: "order", unit: "legion", order: ORDER }, 1);
    game.send(gm, { do: "rule", unit: "legion", ruling: "free" });
    const earlier = game.state;
    for (const [by, command] of [
      [ann, { do: "order", order: ORDER }],
      [ann, { do: "claim" }],
      [gm, { do: "condition", met: false }],
      [gm, { do: "condition", met: true }],
    ]) {
      const { state, events, steps } = game.send(by, { ...command, unit: "legion" });
      expect(open(state)).toEqual(open(earlier));
      expect(events).toEqual([{ type: "secret", secret: { red: expect.anything() } }]);
      expect(steps).toEqual([{ do: "secret", secret: { red: expect.anything() } }]);
    }
    expect(game.send(gm, { do: "reverse", unit: "legion" })).toBe("noAttempt");
  });

  it("are told to that side, and to all at the end", () => {
    const game = joined();
    const events = ["legion", "guard"].flatMap((unit) => game.send(ann, { do: "order", unit, order: ORDER }, 1).events);
    const told = (viewer) => eventsFor(orders.view(game.state, viewer), events).map(({ order }) => order);
    expect([told(ann), told(bob)]).toEqual([[ORDER, ORDER], [undefined]]);
    game.send(gm, { do: "end" });
    expect(told(bob)).toEqual([ORDER, ORDER]);
  });

  it("include its claims, which the umpire sees", () => {
    const game = battle();
    game.send(ann, { do: "order", unit: "legion", order: ORDER });
    game.send(ann, { do: "claim", unit: "legion" });
    expect(orders.view(game.state, gm).claims).toEqual([{ unit: "legion", serial: 1, condition: "If" }]);
    expect(orders.view(game.state, bob).claims).toEqual([]);
  });
});

describe("version 1", () => {
  const [upgrade] = orders.upgrades;
  const other = { text: "Wait", actions: ["halt"] };
  const paid = { kind: "order", cost: 1, chance: 100, reason: "engaged", success: true };

  function oldState() {
    const { secret, places, map, ...state } = asJson(joined().state);
    for (const unit of state.units) unit.serial = 0;
    Object.assign(state.units[0], { serial: 2, order: ORDER, claimed: true, last: { ...paid, otherOrder: other } });
    return state;
  }

  it("has its secrets moved, and plays on", () => {
    const game = joined();
    game.state = v.parse(orders.schemas.state, upgrade.state(oldState()));
    expect(game.state.secret).toEqual({
      red: { legion: { serial: 2, order: ORDER, claimed: true, otherOrder: other } },
    });
    expect(game.survey().steps.map((step) => step.do)).toEqual(["map", "place"]);
    game.send(gm, { do: "reverse", unit: "legion" });
    expect(game.unit("legion")).toMatchObject({ order: other, serial: 3 });
  });

  it("has the secrets of its entries put under their side, and its record stays as it was", () => {
    const about = { unit: "legion", name: "Legion" };
    const events = [
      { type: "attempt", ...about, ...paid, order: ORDER },
      { type: "condition", ...about, stage: "met" },
    ];
    const steps = [
      { do: "order", unit: "legion", actions: ["halt"], then: ["move"] },
      { do: "condition", unit: "legion" },
    ];
    const entry = upgrade.entry({ events, steps }, oldState());
    expect([...entry.events, ...entry.steps].map(({ secret }) => Object.keys(secret))).toEqual(Array(4).fill(["red"]));
    expect(eventsFor({ own: ["red"] }, entry.events)).toEqual(events);
    expect(entry.steps.map((step) => orders.recordStep(step))).toEqual(steps);
  });
});
