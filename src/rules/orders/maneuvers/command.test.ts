import { describe, expect, it } from "vitest";
import { field, spots } from "../../../../tests/rules/maneuvers.ts";
import { ann, bob, gm } from "../../../../tests/rules/orders.ts";
import { needsSurvey } from "../survey.ts";

const warband = { side: "blue", x: 11, y: 14.5, rotation: 180, bases: 2 };
/** Both are in the warband's radius, so that each action costs a pip. */
const pair = { left: { x: 12, y: 10 }, right: { x: 10, y: 10 }, warband };
const pipsOf = (game) => game.state.commands.find(({ side }) => side === "red").pips;
const placesOf = (game) => spots([...game.bases("left"), ...game.bases("right")]);

describe("the maneuver command", () => {
  it("pays, moves and takes stock of the map in one entry", () => {
    const game = field({ legion: { x: 10, y: 7 }, warband });
    expect(game.make("legion", "move").undo).toBe("open");
    expect(game.unit("legion")).toMatchObject({ engaged: true, done: 1 });
    expect(game.state.places.legion).toMatchObject({ x: 500, y: 550 });
    expect(needsSurvey(game.state, game.world)).toBe(false);
  });

  it("moves nothing on a failed test", () => {
    const game = field(pair);
    const { events, undo } = game.make("left", "oblique", { goal: { x: 13, y: 12 } }, [71]);
    expect([events.map(({ type }) => type), undo, pipsOf(game)]).toEqual([["attempt"], "seen", 5]);
  });

  it("spends nothing on what cannot be made", () => {
    const game = field(pair);
    expect(game.make("left", "oblique", { goal: { x: 9, y: 11 } })).toBe("noRoom");
    expect(game.make("left", "charge", { target: "right" })).toBe("noTarget");
    expect(pipsOf(game)).toBe(6);
  });

  it("holds a group to its general, its serials and the cost that was shown", () => {
    const game = field(pair);
    const units = ["left", "right"].map((unit) => ({ unit, serial: 0 }));
    const command = { do: "maneuver", bound: 1, units, action: "move", cost: 2 };
    expect(game.send(bob, command)).toBe("notYours");
    expect(game.send(ann, { ...command, cost: 1 })).toBe("costsNow");
    expect(game.send(ann, { ...command, units: [units[0], units[0]] })).toBe("stale");
    expect(game.send(ann, { ...command, units: [] })).toBe("noChange");
    game.send(gm, { do: "pips", bound: 1, command: game.unit("left").command, was: 6, pips: 1 });
    expect(game.send(ann, command)).toBe("tooFewPips");
  });

  it("wheels a group on its end corner, and lets the rest go on when one unit fails", () => {
    const [whole, broken] = [field(pair), field(pair)];
    whole.make(["left", "right"], "wheel", { angle: 30 });
    broken.make(["left", "right"], "wheel", { angle: 30 }, [1, 71]);
    expect(placesOf(whole)).toEqual([
      [11.8, 11.6, 30],
      [10.1, 10.6, 30],
    ]);
    expect(placesOf(broken)).toEqual([
      [11.8, 11.6, 30],
      [10, 10, 0],
    ]);
    expect([pipsOf(whole), pipsOf(broken)]).toEqual([4, 4]);
  });

  it("moves a group at the pace of its slowest", () => {
    const game = field({ left: { x: 12, y: 10, profile: { move: 8 } }, right: { x: 10, y: 10, profile: { move: 3 } } });
    game.make(["left", "right"], "move");
    expect(placesOf(game)).toEqual([
      [12, 13, 0],
      [10, 13, 0],
    ]);
  });

  it("runs into an ambush only once it has paid, and picks no hidden target", () => {
    const game = field({ legion: { x: 10, y: 10 }, ambush: { side: "blue", x: 10, y: 11 } });
    game.world.hidden.add("ambush");
    expect(game.make("legion", "charge", { target: "ambush" })).toBe("noTarget");
    expect(game.make("legion", "charge")).toBe("chargeTooFar");
    game.make("legion", "move");
    expect([spots(game.bases("legion")), pipsOf(game)]).toEqual([[[10, 10, 0]], 5]);
  });

  it("aims a charge at its target when there are fights", () => {
    const game = field(pair, { options: { fights: true } });
    game.make("left", "charge");
    expect(game.unit("left")).toMatchObject({ target: "warband", charged: true });
  });

  it("goes back when the GM rules that it failed", () => {
    const game = field(pair);
    game.make("left", "charge");
    game.send(gm, { do: "reverse", unit: "left", serial: 1 });
    expect(spots(game.bases("left"))).toEqual([[12, 10, 0]]);
  });
});
