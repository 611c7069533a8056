import { describe, expect, test } from "vitest";
import { fightingBattle } from "../../../../tests/rules/orders-fight.ts";
import { ann, bob, gm } from "../../../../tests/rules/orders.ts";
import { fullSet, turned } from "../../tiles/tile.ts";
import { orders } from "../game.ts";
import { oddsOf } from "./odds.ts";
import { resultOf } from "./results.ts";

const red = (fields) => ({ side: "red", y: 10, ...fields });
const blue = (fields) => ({ side: "blue", y: 11, ...fields });
const causes = (game, id) => game.pairs().find(({ unit }) => unit === id).causes;
const act = (game, unit, action, more) =>
  game.send(gm, { do: "maneuver", units: [{ unit, serial: game.unit(unit).serial }], action, ...more });
const dead = ({ state }) => orders.marks(state).flatMap(({ id, dead }) => (dead ? id : []));

describe("results", () => {
  test.each([
    ["6-1", "holds", undefined, 11],
    ["6-2", "disordered", true, 11],
    ["6-3", "recoils", true, 12],
    ["6-4", "recoils", true, 12],
    ["6-5", "loses-base", true, 12],
  ])("%s against a defense of 2 %s", (tile, result, disordered, y) => {
    const game = fightingBattle({ a: red(), b: blue({ bases: 3 }) });
    expect(game.fight({ a: tile, b: "2-0" })).toEqual({ a: "holds", b: result });
    expect(game.unit("b").disordered).toBe(disordered);
    expect(game.at("b")).toEqual([10, y, 180]);
    expect(dead(game)).toEqual(result === "loses-base" ? ["b3"] : []);
    expect(game.state.side).toBe("blue");
  });

  test("the tiles lie on the table, and the rest in the boneyard", () => {
    const game = fightingBattle({ a: red(), b: blue() });
    game.fight();
    const { boneyard, places } = orders.stacks(game.state);
    expect(places[0].tiles).toEqual(game.state.fight.fighters.map(({ tile }) => tile));
    expect(boneyard).toHaveLength(26);
  });

  test("disorder costs 1 each way until the unit reforms, and a reversal brings it back", () => {
    const game = fightingBattle({ a: red({ class: "superior" }), b: blue() });
    game.send(gm, { do: "disorder", unit: "a", disordered: true });
    expect(game.pairs().map(({ odds }) => odds)).toEqual([oddsOf([-1], false), oddsOf([1], false)]);
    game.send(ann, { do: "act", unit: "a", action: "reform-in-place" });
    expect(game.unit("a").disordered).toBeUndefined();
    game.send(gm, { do: "reverse", unit: "a" });
    expect(game.unit("a").disordered).toBe(true);
  });

  test("a general's base falls last", () => {
    const game = fightingBattle({ a: red({ x: 12 }), b: blue({ bases: 2, general: true }) });
    expect(causes(game, "b")).toEqual([{ cause: "general", value: 1 }]);
    game.fight({ a: "6-6", b: "0-0" });
    expect(dead(game)).toEqual(["b2"]);
  });

  test.each([0, 2, -1])("the odds at a lead of %i are those of every draw", (lead) => {
    const counts = { holds: 0, disordered: 0, recoils: 0, "loses-base": 0 };
    const ways = (tile) => [tile, turned(tile)];
    for (const one of fullSet(6)) {
      for (const other of fullSet(6).filter((tile) => tile !== one)) {
        for (const [attack, defense] of ways(one).flatMap((way) => ways(other).map((each) => [way, each]))) {
          counts[resultOf(Number(attack[2]) + lead - Number(defense[0]))]++;
        }
      }
    }
    for (const [result, count] of Object.entries(counts)) {
      expect(oddsOf([lead], false)[result]).toBeCloseTo(count / (28 * 27 * 4), 9);
    }
  });
});

describe("pairs", () => {
  test("a unit aims at the enemy to its front, unless its general chooses another that it touches", () => {
    const game = fightingBattle({
      a: red(),
      c: blue({ x: 11.5, y: 10, rotation: 90 }),
      b: blue({ x: 9 }),
      d: blue({ y: 20 }),
    });
    expect(game.pairs()[0]).toMatchObject({ unit: "a", target: "b", choices: ["b", "c"], untested: true });
    expect(game.send(ann, { do: "aim", unit: "a", target: "d" })).toBe("outOfReach");
    expect(game.send(bob, { do: "aim", unit: "a", target: "c" })).toBe("notYours");
    game.send(ann, { do: "aim", unit: "a", target: "c" });
    expect(game.pairs()[0].target).toBe("c");
  });

  test("a charge counts in its own bound, and less against a schiltron", () => {
    const game = fightingBattle({
      b: blue({ y: 13, class: "superior", tactics: ["schiltron"] }),
      a: red({ class: "superior" }),
    });
    game.fight();
    game.rig({}, { b: [1] });
    act(game, "b", "schiltron");
    game.fight();
    act(game, "a", "charge");
    expect(causes(game, "a").map(({ cause }) => cause)).toEqual(["charge", "schiltron"]);
    game.fight({ a: "6-0", b: "5-0" });
    expect(causes(game, "a")).toEqual([]);
  });

  test("a unit taken in the rear tests, is attacked there, and turns, all by itself", () => {
    const game = fightingBattle({ a: red(), b: blue({ rotation: 0 }) });
    game.fight({ a: "6-0", b: "5-1" }, { b: [99] });
    const [a, b] = game.state.fight.fighters;
    expect(a.attack.causes).toEqual([{ cause: "flank", value: 1 }]);
    expect(b.attack.causes).toEqual([{ cause: "unready", value: -2 }]);
    expect(game.at("b")).toEqual([10, 11, 180]);
    expect([causes(game, "a"), causes(game, "b")]).toEqual([[], []]);
  });

  test("facing early does not escape the flank attack", () => {
    const game = fightingBattle({ a: red(), b: blue({ rotation: 0 }) });
    game.send(bob, { do: "face", unit: "b" });
    expect(causes(game, "a")).toEqual([{ cause: "flank", value: 1 }]);
  });

  test("a shot meets a sideways tile and cover, and a base lost to a battery engages its unit", () => {
    const wall = { a: { x: 0, y: 950 }, b: { x: 1500, y: 950 } };
    const units = { a: red({ range: 20, artillery: true }), b: blue({ y: 20, bases: 2 }) };
    const game = fightingBattle(units, { terrain: { walls: [wall] } });
    expect(game.pairs()).toEqual([]);
    act(game, "a", "shoot");
    expect(game.pairs()).toMatchObject([{ melee: false, sideways: true, causes: [{ cause: "cover", value: -1 }] }]);
    expect(game.fight({ a: "0-6", b: "1-2" })).toEqual({ b: "loses-base" });
    expect(game.unit("b")).toMatchObject({ engaged: true, grounds: { why: "shelled" } });
  });

  test("nobody shoots through a wall that stops sight", () => {
    const wall = { a: { x: 0, y: 700 }, b: { x: 1500, y: 700 } };
    const game = fightingBattle({ a: red({ range: 20 }), b: blue({ y: 20 }) }, { terrain: { screens: [wall] } });
    game.send(ann, { do: "act", unit: "a", action: "shoot" });
    expect(game.fight()).toEqual({});
  });
});

describe("recoils", () => {
  const crowded = () => fightingBattle({ a: red(), f: red({ y: 8.5 }), b: blue() });

  test.each([
    [1, [10, 9, 0], 2, undefined],
    [99, [10, 9.5, 0], 0, true],
  ])("a friend behind rolls %i to step aside", (roll, place, aside, disordered) => {
    const game = crowded();
    const { pips } = game.state.commands[0];
    game.fight({ a: "1-0", b: "6-2" }, { f: [roll] });
    expect(game.at("a")).toEqual(place);
    expect(Math.abs(game.at("f")[0] - 10)).toBe(aside);
    expect(game.unit("f").disordered).toBe(disordered);
    expect(game.state.commands[0].pips).toBe(pips - 1);
  });

  test("the map's edge stops one", () => {
    const game = fightingBattle({ a: red({ y: 0.7 }), b: blue({ y: 1.7 }) });
    game.fight({ a: "1-0", b: "6-2" });
    expect(game.at("a")[1]).toBeCloseTo(0.5, 1);
  });

  test("overruling one takes the unit back, and spares the friend", () => {
    const game = crowded();
    game.fight({ a: "1-0", b: "6-2" }, { f: [99] });
    game.send(gm, { do: "result", unit: "a", bound: 1, result: "holds" });
    expect(game.at("a")).toEqual([10, 10, 0]);
    expect(game.replay()).toMatchObject({ disordered: [], fights: [{ a: "holds" }] });
  });
});

describe("the end", () => {
  test("both armies may break together", () => {
    const game = fightingBattle({ a: red(), b: blue() });
    game.fight({ a: "0-6", b: "0-5" });
    expect(game.replay()).toMatchObject({ winners: [], bases: { a: 0, b: 0 } });
    expect(game.send(gm, { do: "bound" })).toBe("over");
  });

  test("overruling the last fight goes on with the next bound", () => {
    const game = fightingBattle({ a: red(), b: blue({ bases: 3 }) }, { options: { breakAt: undefined } });
    game.fight({ a: "6-6", b: "0-0" });
    expect(game.state).toMatchObject({ over: true, winner: "red" });
    expect(game.send(ann, { do: "result", unit: "b", result: "holds" })).toBe("gmOnly");
    game.send(gm, { do: "result", unit: "b", result: "recoils" });
    expect(game.replay()).toMatchObject({ winners: null, bases: { b: 3 } });
    expect([game.state.side, game.at("b3")]).toEqual(["blue", [14, 12, 180]]);
    game.undo();
    expect(game.replay()).toMatchObject({ winners: ["red"], bases: { b: 2 } });
  });

  test("of three armies, one that breaks leaves the field", () => {
    const units = { a: red(), b: blue({ bases: 2 }), c: { side: "green", y: 25 } };
    const game = fightingBattle(units, { options: { breakAt: 0.5 } });
    game.fight({ a: "6-6", b: "0-0" });
    expect([game.state.over, game.state.side, dead(game)]).toEqual([undefined, "green", ["b", "b2"]]);
    game.undo();
    expect([game.unit("b").lost, dead(game)]).toEqual([undefined, []]);
  });

  test("a base marked defeated is lost, and a deleted one was never there", () => {
    const game = fightingBattle({ a: red({ y: 2 }), b: blue({ bases: 3 }) }, { options: { breakAt: 0.5 } });
    game.world.bases.delete("b3");
    game.fight();
    expect(orders.view(game.state, gm).armies[1]).toMatchObject({ bases: 2, lost: 0, breaksAt: 1 });
    game.world.bases.delete("b2");
    game.world.defeated.add("b2");
    game.fight();
    expect(game.state.winner).toBe("red");
  });

  test("a fallen base stays so when the GM regroups the armies", () => {
    const game = fightingBattle({ a: red({ y: 2 }), b: blue({ bases: 2 }) });
    game.send(gm, { do: "base", unit: "b", fallen: true });
    game.setup.bases.at(-1).profile.unit = "Other";
    game.send(gm, { do: "muster", setup: game.setup });
    expect([dead(game), game.unit("b2").lost]).toEqual([["b2"], true]);
  });
});

test("a hidden unit fights, and its enemy's view tells nothing of it", () => {
  const game = fightingBattle({ a: red(), ambush: blue({ bases: 2 }), b: blue({ y: 20 }) });
  game.world.hidden = new Set(["ambush", "ambush2"]);
  game.send(gm, { do: "survey" });
  expect(game.pairs(ann)).toEqual([]);
  expect(game.fight({ a: "1-6", ambush: "0-2" })).toEqual({ a: "recoils", ambush: "loses-base" });
  const view = orders.view(game.state, ann);
  expect(JSON.stringify(view)).not.toContain("ambush");
  expect(view.armies[1]).toMatchObject({ bases: 1, lost: 0 });
});

test.each([
  [
    "oneAim",
    [
      ["a", "b"],
      ["a", "b"],
    ],
    { a: "1-2", b: "3-4" },
  ],
  ["notAnEnemy", [["a", "a"]], { a: "1-2" }],
  ["oneTile", [["a", "b"]], { a: "1-2" }],
  ["notInBoneyard", [["a", "b"]], { a: "1-2", b: "2-1" }],
  ["lost", [["a", "gone"]], { a: "1-2", gone: "3-4" }],
])("a record's fight is refused for %s", (reason, pairs, tiles) => {
  const game = fightingBattle({ a: red(), b: blue(), gone: blue({ y: 20 }) });
  game.send(gm, { do: "base", unit: "gone", fallen: true });
  const record = game.record();
  record.steps.push({ do: "fight", aims: pairs.map(([unit, target]) => ({ unit, target })), tiles });
  expect(() => [...orders.replay(record)]).toThrow(expect.objectContaining({ refused: expect.stringMatching(reason) }));
});
