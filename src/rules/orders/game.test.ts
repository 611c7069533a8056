import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { legalCommands } from "../../../tests/rules/orders-legal.ts";
import { ORDER, ann, asJson, battle, bob, gm, joined } from "../../../tests/rules/orders.ts";
import { ordersMove, ordersSetup, ordersWorld } from "../../../tests/soak/orders-moves.ts";
import { LIMITS } from "../limits.ts";
import { pickOne, seeded } from "../random.ts";
import { orders } from "./game.ts";
import { UNPICKED_PLACE } from "./order-check.ts";
import { PLAIN_UNIT } from "./profile.ts";
import { summaryOf } from "./replay.ts";
import { eventsFor } from "./secrets.ts";
import { needsSurvey } from "./survey.ts";

const wheel = { do: "act", unit: "legion", action: "wheel" };

describe("bounds", () => {
  it("go round the sides, each ended by its own general", () => {
    const game = battle();
    expect(game.send(ann, { do: "bound" })).toBe("gmOnly");
    game.send(gm, { do: "bound" });
    expect(game.send(bob, { do: "bound" })).toBe("notYourBound");
    game.send(ann, { do: "bound" });
    expect(orders.tracker(game.state)).toEqual({ round: 1, acted: ["legion", "warband"] });
    game.send(bob, { do: "bound" });
    expect(game.state).toMatchObject({ round: 2, bound: 3, side: "red", acted: ["legion"] });
  });

  it("leave the tracker alone if the GM says so, but not in a battle saved without that option", () => {
    expect(orders.tracker(battle({ options: { tracker: false } }).state)).toBeNull();
    const { state } = battle({ options: { tracker: undefined } });
    expect(orders.tracker(v.parse(orders.schemas.state, state))).toEqual({ round: 0, acted: [] });
  });

  it("get exactly a d6 from the near end of a tile", () => {
    const counts = Array(7).fill(0);
    for (let way = 0; way < 72; way++) {
      const numbers = [((way >> 1) + 0.5) / 36, (way % 2) * 0.9];
      const game = battle({ random: () => numbers.shift() ?? 0 });
      counts[game.send(gm, { do: "bound" }).events[0].draws[0].pips]++;
    }
    expect(counts).toEqual([0, 12, 12, 12, 12, 12, 12]);
  });

  it("take typed pips once from the general, and after that only from the GM", () => {
    const game = battle({ options: { pips: "typed" } });
    game.send(gm, { do: "bound" });
    const typed = { do: "pips", command: "red/Center", was: 0, pips: 4 };
    expect(game.send(bob, typed)).toBe("notYours");
    expect(game.send(ann, typed).events).toMatchObject([{ pips: 4, overruled: false }]);
    expect(game.send(ann, { ...typed, was: 4, pips: 6 })).toBe("gmOnly");
    expect(game.send(gm, { ...typed, was: 4, pips: 6 }).events).toMatchObject([{ pips: 6, overruled: true }]);
  });

  it("take no more typed pips than a die can show, or two dice from the GM afterwards", () => {
    const game = battle({ options: { pips: "typed" } });
    game.send(gm, { do: "bound" });
    const typed = (by, pips) => game.send(by, { do: "pips", command: "red/Center", was: game.pips(), pips });
    for (const pips of [60, 7, 2.5, -1]) expect([typed(ann, pips), typed(gm, pips)]).toEqual(["badPips", "badPips"]);
    typed(ann, 6);
    expect(typed(gm, 60)).toBe("badPips");
    typed(gm, 12);
    expect(game.pips()).toBe(12);
  });

  it("carry artillery casualties through the unit's next bound and no further", () => {
    const game = joined();
    for (const unit of ["battery", "horse"]) game.send(gm, { do: "rule", unit, ruling: "shelled" });
    const marks = [1, 2, 3].map(() => {
      game.send(gm, { do: "bound" });
      return ["battery", "horse"].map((id) => game.unit(id).engaged);
    });
    expect(marks).toEqual([
      [true, true],
      [true, false],
      [false, false],
    ]);
  });
});

describe("a command", () => {
  it("for the enemy's unit, or one that is the GM's, is refused", () => {
    const game = joined();
    expect(game.send(bob, wheel)).toBe("notYours");
    for (const fields of [
      { do: "rule", ruling: "free" },
      { do: "reverse" },
      { do: "condition", met: true },
      { do: "order", order: ORDER, decree: true },
      { do: "muster", setup: ordersSetup() },
      { do: "bound", side: "red" },
      { do: "survey" },
      { do: "end" },
    ]) {
      expect(game.send(ann, { unit: "legion", ...fields })).toBe("gmOnly");
    }
  });

  it("sent twice counts once, and does not make a teammate's stale", () => {
    const game = joined();
    const move = { do: "act", unit: "guard", action: "move", serial: 0 };
    game.send(ann, move);
    expect(game.send(ann, move)).toBe("stale");
    expect(game.send(ann, { ...wheel, serial: 0 }).undo).toBe("seen");
  });

  it("costs no pip if it was shown as free and the unit has been engaged since", () => {
    const game = joined();
    game.place("battery", { y: 3 });
    expect(game.send(ann, { do: "act", unit: "battery", action: "move", cost: 0 })).toBe("costsNow");
  });
});

describe("units that are dragged together", () => {
  const march = (...units) => ({ do: "march", units: units.map((unit) => ({ unit, serial: 0 })) });
  const movers = ({ events }) => events.filter(({ type }) => type === "attempt").map(({ unit }) => unit);

  it("each take their free Move, and one undo puts every base back", () => {
    const game = battle();
    game.send(gm, { do: "bound" });
    expect(movers(game.send(ann, march("legion", "guard", "battery")))).toEqual(["legion", "guard", "battery"]);
    expect(game.replay().output.attempts).toHaveLength(3);
    const places = ["legion", "legion2", "guard", "battery"].map((id) => ({ id, y: 20 }));
    expect(game.undo().events).toMatchObject([{ type: "placed", places }]);
    expect(game.state.units.filter(({ freeUsed }) => freeUsed)).toEqual([]);
  });

  it("are judged one by one, and none pays a pip", () => {
    const game = joined();
    expect(game.send(ann, march("legion"))).toBe("noFreeMove");
    expect(movers(game.send(ann, march("legion", "warband", "guard", "guard")))).toEqual(["guard"]);
    expect(game.pips()).toBe(5);
  });

  it("are judged where they stood, even if the drop lands first", () => {
    const game = joined();
    const from = [{ id: "guard", x: 4, y: 20, rotation: 180, elevation: 2 }];
    game.place("guard", { y: 3 });
    game.send(gm, { do: "survey" });
    const { events } = game.send(ann, { do: "march", units: [{ unit: "guard", serial: 0, from }] });
    expect(events).toMatchObject([{ type: "attempt", unit: "guard", reason: "free" }]);
    expect(game.unit("guard")).toMatchObject({ engaged: true, march: { from } });
    expect(game.replay().output.attempts).toEqual([{ cost: 0, chance: 100, success: true }]);
    expect(game.undo().events).toEqual([{ type: "placed", places: from }]);
  });
});

describe("the map", () => {
  it("frees a unit when the enemy that engaged it is deleted or defeated, and passes over an empty side", () => {
    const game = joined();
    for (const id of ["warband", "archers", "horse"]) game.world.bases.delete(id);
    expect(game.send(gm, { do: "survey" }).undo).toBe("upkeep");
    expect(needsSurvey(game.state, game.world)).toBe(false);
    expect(game.unit("legion").engaged).toBe(false);
    expect(game.send(bob, { do: "face", unit: "horse" })).toBe("lost");
    expect(game.send(ann, { do: "bound" }).state).toMatchObject({ side: "red", round: 2 });
  });

  it("counts height, for a Combat Radius and for contact", () => {
    const game = battle();
    game.place("horse", { x: 4, y: 21, rotation: 180, elevation: 30 });
    expect(game.survey().steps).toMatchObject([{ do: "place" }]);
    game.place("horse", { elevation: 3 });
    game.survey();
    expect([game.unit("guard").engaged, game.unit("guard").contact]).toEqual([true, undefined]);
  });

  it("renames a unit with its token, unless the unit has a name of its own", () => {
    const game = battle();
    game.world.names = new Map(["guard", "legion"].map((id) => [id, "Renamed"]));
    game.survey();
    expect([game.unit("guard").name, game.unit("legion").name]).toEqual(["Renamed", "Legion"]);
  });

  it("keeps a unit that loses one base of two", () => {
    const game = joined();
    game.world.bases.delete("legion");
    expect(game.send(ann, wheel).events.at(-1)).toMatchObject({ cost: 0, from: [{ id: "legion2" }] });
  });

  it("lets a combatant that joins in mid-bound act in it", () => {
    const game = joined();
    game.world.bases.set("late", null);
    game.world.newcomers = [{ id: "late", name: "Late", side: "red", profile: PLAIN_UNIT }];
    expect(needsSurvey(game.state, game.world)).toBe(true);
    game.send(gm, { do: "survey" });
    game.send(ann, { do: "act", unit: "late", action: "move" });
    expect(game.replay().output.attempts).toEqual([{ cost: 0, chance: 100, success: true }]);
  });

  it("offers one facing test for a rear contact, and turns the unit even when it fails", () => {
    const game = joined();
    game.place("horse", { x: 4, y: 21, rotation: 180 });
    game.send(gm, { do: "survey" });
    expect(game.unit("guard").contact).toEqual({ by: "horse", arc: "rear" });
    expect(game.send(ann, { do: "face", unit: "guard" }, 71).events).toMatchObject([
      { success: false },
      { type: "placed", places: [{ id: "guard", rotation: 0 }] },
    ]);
    expect(game.unit("guard").contact).toBeUndefined();
  });
});

describe("comings and goings", () => {
  it("are told: a new unit, a new base, and a unit that the GM takes out", () => {
    const game = battle();
    game.arrive("late", "red");
    game.arrive("legion3", "red", { command: "Center", unit: "Legion" });
    expect(game.survey().events).toMatchObject([
      { type: "reinforced", unit: "legion" },
      { type: "joined", unit: "late" },
    ]);
    expect(game.dismiss().events).toMatchObject([{ type: "removed", unit: "late" }, { type: "mustered" }]);
  });

  it("do not bring back a unit that the GM took out, until that is undone", () => {
    const game = battle();
    game.dismiss("horse");
    game.arrive("horse", "blue");
    expect(needsSurvey(game.state, game.world)).toBe(false);
    game.undo();
    expect(game.unit("horse").move).toBe(8);
  });

  it("turn away, once, a latecomer that plays in another game, and take it when that game ends", () => {
    const game = battle();
    game.arrive("late", "red");
    game.world.busy = new Set(["late"]);
    expect(game.survey().events).toEqual([{ type: "turnedAway", name: "late", why: "busy" }]);
    expect(needsSurvey(game.state, game.world)).toBe(false);
    const setup = ordersSetup();
    setup.bases.push(...game.world.newcomers);
    expect(game.send(gm, { do: "muster", setup })).toBe("busy");
    game.world.busy.clear();
    expect(game.survey().events).toMatchObject([{ type: "joined", unit: "late" }]);
  });

  it("turn away, once, a latecomer past the limit", () => {
    const game = battle();
    for (let count = 7; count <= LIMITS.figures; count++) game.arrive(`late${count}`, "red", { unit: "Horde" });
    expect(game.survey().events.at(-1)).toEqual({ type: "turnedAway", name: `late${LIMITS.figures}`, why: "full" });
    expect(needsSurvey(game.state, game.world)).toBe(false);
  });
});

describe("the GM", () => {
  it("cannot leave a side without a name", () => {
    const setup = ordersSetup();
    setup.sides[0].name = " ";
    expect(orders.start(setup, { by: gm, world: ordersWorld() }).refused).toMatch(/blankSide/);
    expect(battle().send(gm, { do: "muster", setup })).toBe("blankSide");
  });

  it("reverses a failed action, which may then move", () => {
    const game = joined();
    game.send(ann, wheel, 90);
    expect(game.unit("legion").march.allowance).toBe("none");
    game.send(gm, { do: "reverse", unit: "legion" });
    expect(game.unit("legion")).toMatchObject({ done: 1, march: { allowance: "full" } });
    expect(game.replay().output).toMatchObject({ attempts: [{ success: true }], pips: { "red/Center": 4 } });
  });

  it("keeps the set-up's orders out of undo's reach, which a player cannot do for their own", () => {
    const order = { do: "order", unit: "legion", order: ORDER, drafted: true };
    expect(joined().send(gm, { ...order, decree: true }).undo).toBe("never");
    expect(joined().send(ann, order).undo).toBe("open");
  });

  it("reverses a change of orders both ways", () => {
    const game = joined();
    game.send(gm, { do: "order", unit: "legion", order: ORDER, decree: true });
    game.send(ann, { do: "order", unit: "legion", order: { text: "", actions: ["wheel"] } }, 90);
    const after = () => game.send(gm, { do: "reverse", unit: "legion" }) && game.unit("legion").order.actions;
    expect([after(), after()]).toEqual([["wheel"], ["halt"]]);
  });

  it("regroups the armies in mid-game, and orders do not go over to the enemy", () => {
    const game = joined();
    for (const unit of ["guard", "battery"]) game.send(ann, { do: "order", unit, order: ORDER });
    const setup = ordersSetup();
    setup.bases[2].profile.command = "Wing";
    setup.bases[3].side = "blue";
    game.send(gm, { do: "muster", setup });
    expect(game.unit("guard")).toMatchObject({ command: "red/Wing", order: ORDER });
    expect(JSON.stringify(orders.view(game.state, bob))).not.toContain("ford");
  });
});

describe("undo", () => {
  it("gives back the pip and the position, and the unit keeps the roll that was seen", () => {
    const game = joined();
    game.send(ann, wheel, 90);
    expect(game.undo().events).toMatchObject([{ type: "placed", places: [{ id: "legion", y: 5 }, { y: 20 }] }]);
    expect(game.pips()).toBe(5);
    expect(game.send(ann, wheel, 1).events[0]).toMatchObject({ roll: 90, success: false });
  });

  it("gives back the bound, and the commands keep the pips that were seen", () => {
    const game = joined();
    game.send(ann, { do: "bound" }, 1);
    expect(game.undo().state.side).toBe("red");
    game.send(ann, { do: "bound" }, 99);
    expect(game.pips("blue/Horse")).toBe(1);
  });
});

describe("written orders", () => {
  it.each([
    ["a blank condition", { followUp: { ...ORDER.followUp, condition: " " } }, "noCondition"],
    ["a place that was never picked", { target: UNPICKED_PLACE }, "noPlace"],
    [
      "a follow-up's place that was never picked",
      { followUp: { ...ORDER.followUp, target: UNPICKED_PLACE } },
      "noPlace",
    ],
    ["a target that does not exist", { target: "nobody" }, "noTarget"],
  ])("are refused with %s", (_, fields, refusal) => {
    expect(battle().send(ann, { do: "order", unit: "legion", order: { ...ORDER, ...fields } })).toBe(refusal);
  });

  it("are hidden from the enemy until the game ends or is put away", () => {
    const game = battle();
    game.send(ann, { do: "order", unit: "legion", order: ORDER });
    game.send(ann, { do: "claim", unit: "legion" });
    expect(orders.view(game.state, bob)).toEqual(orders.view(battle().state, bob));
    expect(orders.view(game.state, ann).units[0]).toMatchObject({ order: ORDER, claimed: true });
    const closed = orders.close(game.state);
    expect(closed.events).toEqual([{ type: "over" }]);
    expect(orders.view(closed.state, bob).units[0].order).toEqual(ORDER);
    expect(orders.close(closed.state).events).toEqual([]);
  });
});

/** Plays a battle with undos, overrules and a changing map, and calls `check` after each move. */
function randomBattle(seed, pips, length, check) {
  const random = seeded(seed);
  const game = battle({ options: { pips }, random });
  for (let count = 0; count < length; count++) {
    if (random() < 0.1) game.world = ordersWorld(random);
    if (random() < 0.03) game.hide(pickOne(ordersSetup().bases, random).id);
    if (random() < 0.02) game.arrive(`late${count}`, pickOne(["red", "blue"], random));
    const person = pickOne([gm, ann, bob], random);
    const before = [game.state, JSON.stringify(game.state)];
    const undoes = game.log.length && random() < 0.08;
    const outcome = undoes ? game.undo() : game.send(person, ordersMove(game.state, person, random));
    expect(JSON.stringify(before[0])).toBe(before[1]);
    check(game, outcome, random);
  }
  return game;
}

const forRandomBattles = (numRuns, run) =>
  fc.assert(fc.property(fc.nat(), fc.constantFrom("tile", "die", "typed"), run), {
    seed: 4,
    numRuns,
    endOnFailure: true,
  });
const withoutSecrets = (value) => JSON.stringify(value, (key, part) => (key === "secret" ? undefined : part));

it("long random battles keep to the schemas, keep secrets, and replay to the very state", () => {
  forRandomBattles(process.env.LONG ? 8 : 4, (seed, pips) => {
    const game = randomBattle(seed, pips, 250, ({ state }, { events = [], steps }) => {
      expect(events.filter((event) => !v.is(orders.schemas.event, event))).toEqual([]);
      expect(v.is(orders.schemas.state, state)).toBe(true);
      expect(JSON.stringify(orders.view(state, bob))).not.toContain("Secret of red");
      expect(withoutSecrets([state, events, steps])).not.toMatch(/Secret of|If they run|claim|serial|"condition"/);
    });
    game.send(gm, { do: "end", winner: "red" });
    expect([...orders.replay(game.record())].at(-1).state).toEqual(asJson(game.state));

    const { output } = game.replay();
    expect(output).toEqual({ ...summaryOf(game.state), attempts: expect.anything() });
    const events = eventsFor(
      orders.view(game.state, gm),
      game.log.flatMap((entry) => entry.events),
    );
    const made = events.filter(({ type }) => type === "attempt");
    expect(made.length).toBeGreaterThan(10);
    expect(output.attempts).toMatchObject(made.map(({ cost, chance }) => ({ cost, chance })));
  });
});

it("every command that a view lists as legal is accepted", () => {
  const listed = new Set();
  forRandomBattles(3, (seed, pips) => {
    randomBattle(seed, pips, 100, (game, _, random) => {
      if (random() < 0.8) return;
      game.survey();
      const by = pickOne([gm, ann, bob], random);
      for (const command of legalCommands(orders.view(game.state, by))) {
        listed.add(command.do);
        expect(orders.decide(game.state, command, { by, random, world: game.world }).refused).toBeUndefined();
      }
    });
  });
  expect([...listed].sort().join(" ")).toBe("act bound claim condition end face order pips reverse rule");
});
