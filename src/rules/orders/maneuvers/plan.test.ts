import { describe, expect, it } from "vitest";
import { PIXELS, field, spots } from "../../../../tests/rules/maneuvers.ts";
import { STANDARD_CHART } from "../chart.ts";
import { cutShort } from "./drops.ts";
import { offers } from "./offers.ts";
import { planRecoil } from "./recoil.ts";

const legion = { x: 10, y: 10 };
const line = { ...legion, bases: 3 };
const enemy = (x, y, more) => ({ side: "blue", x, y, rotation: 180, ...more });
const ends = (plan) => plan.refused?.split(".").at(-1) ?? spots(plan.moves.flatMap(({ bases }) => bases));
const wall = (ax, ay, bx, by) => ({ a: { x: ax * PIXELS, y: ay * PIXELS }, b: { x: bx * PIXELS, y: by * PIXELS } });

describe("a unit on open ground", () => {
  it.each([
    ["move", {}, [10, 14, 0]],
    ["move", { goal: { x: 13, y: 12 } }, [10, 12, 0]],
    ["move", { goal: { x: 10, y: 30 } }, [10, 14, 0]],
    ["oblique", { goal: { x: 11, y: 12 } }, [11, 12, 0]],
    ["oblique", { goal: { x: 30, y: 11 } }, [12.8, 12.8, 0]],
    ["wheel", { angle: 90 }, [9.5, 11.5, 90]],
    ["wheel", { angle: -90 }, [10.5, 11.5, 270]],
    ["turn-and-move", { goal: { x: 0, y: 10 } }, [8, 10, 90]],
    ["turn-and-move", { angle: 170 }, [10, 10, 90]],
    ["turn-about", {}, [10, 10, 180]],
    ["fall-back-and-reform", {}, [10, 8, 0]],
    ["reform-forward", {}, [10, 12, 0]],
    ["reserve-action", { goal: { x: 13, y: 12 } }, [13, 10, 0]],
    ["halt", { goal: { x: 10, y: 12 } }, [10, 10, 0]],
  ])("makes %s with %j", (action, wish, spot) => {
    expect(ends(field({ legion }).plan("legion", action, wish))).toEqual([spot]);
  });

  it("measures a wheel by its outer front corner, and holds the inner one still", () => {
    const plan = field({ legion: line }).plan("legion", "wheel", { angle: 90 });
    expect(plan).toMatchObject({ stop: "allowance", pivot: { x: 7, y: 10.5 }, moves: [{ used: expect.closeTo(4) }] });
    expect(plan.moves[0].bases[0].rotation).toBeCloseTo(((4 / 6) * 180) / Math.PI, 1);
  });

  it("wheels toward a goal, and goes on to it", () => {
    for (const x of [8.5, 10.6, 11.5]) {
      const [[endX, endY]] = ends(field({ legion }).plan("legion", "wheel", { goal: { x, y: 12.5 } }));
      expect([endX, endY]).toEqual([x, 12.5]);
    }
  });

  it("moves by an action of the GM's own as by an oblique", () => {
    const chart = { ...STANDARD_CHART, actions: [{ id: "creep", column: "regular", move: "half" }] };
    const plan = field({ legion }, { options: { chart } }).plan("legion", "creep", { goal: { x: 11, y: 11 } });
    expect(ends(plan)).toEqual([[11, 11, 0]]);
  });

  it("forms column behind its middle base, and line again", () => {
    const game = field({ legion: line });
    game.make("legion", "line-to-column");
    expect(spots(game.bases("legion")).map(([x, y]) => [x, y])).toEqual([
      [10, 9],
      [10, 10],
      [10, 8],
    ]);
    expect(ends(game.plan("legion", "line-to-column"))).toBe("inColumn");
    game.make("legion", "column-to-line");
    expect(spots(game.bases("legion"))).toEqual([
      [8, 10, 0],
      [10, 10, 0],
      [12, 10, 0],
    ]);
  });

  it("closes its gaps when it reforms", () => {
    const game = field({ legion: line });
    game.world.bases.set("legion2", null);
    expect(ends(game.plan("legion", "reform-in-place"))).toEqual([
      [9, 10, 0],
      [11, 10, 0],
    ]);
  });
});

describe("what lies in the way", () => {
  it("stops a unit at a base, a wall or the map's edge", () => {
    const stopped = (units, terrain) => field(units, { terrain }).plan("legion", "move");
    expect(stopped({ legion, friend: { x: 11, y: 13 } })).toMatchObject({
      stop: "base",
      moves: [{ bases: [{ y: 12 }] }],
    });
    const walls = [wall(10.8, 12, 20, 12)];
    expect(stopped({ legion }, { walls })).toMatchObject({ stop: "wall", moves: [{ bases: [{ y: 11.5 }] }] });
    expect(stopped({ legion: { x: 10, y: 38 } })).toMatchObject({ stop: "edge", moves: [{ bases: [{ y: 39.5 }] }] });
    expect(ends(stopped({ legion, friend: { x: 10, y: 11 } }))).toBe("noRoom");
  });

  it("counts rough ground double", () => {
    const shapes = [{ type: "rectangle", x: 0, y: 11 * PIXELS, width: 2000, height: 2000 }];
    const game = field({ legion }, { terrain: { areas: [{ id: "marsh", kind: "rough", shapes }] } });
    expect(ends(game.plan("legion", "move"))).toEqual([[10, 12.5, 0]]);
  });

  it("lets a unit leave its place in a line, ahead or by a wheel", () => {
    const game = field({ legion, left: { x: 12, y: 10 }, right: { x: 8, y: 10 } });
    expect(ends(game.plan("legion", "move"))).toEqual([[10, 14, 0]]);
    expect(ends(game.plan("legion", "wheel", { angle: 90 }))).toEqual([[9.5, 11.5, 90]]);
  });

  it("lets a unit pass through friends only if it gets clear, and never through enemies", () => {
    const through = (other) => ends(field({ legion, other }).plan("legion", "interpenetrate"));
    expect(through({ x: 10, y: 11 })).toEqual([[10, 12, 0]]);
    expect(through({ x: 10, y: 11.5 })).toEqual([[10, 10.5, 0]]);
    expect(through(enemy(10, 11))).toBe("noRoom");
  });

  it("stops a recoil at a friend, and names it", () => {
    const game = field({ legion, reserve: { x: 10, y: 8.5 } });
    expect(planRecoil(game.state, game.world, "legion")).toMatchObject({ bases: [{ y: 9.5 }], stoppedBy: "reserve" });
  });

  it("takes a drag that ends inside a base back to contact, and leaves one that jumps it", () => {
    const game = field({ legion, warband: enemy(10.5, 13) });
    const [[from], others] = [game.bases("legion"), game.bases("warband")];
    const dropAt = (y) => cutShort([{ from, to: { ...from, y } }], others, 0.04);
    for (const y of [12.3, 13.8]) expect(spots(dropAt(y))).toEqual([[10, 12, 0]]);
    expect([dropAt(12), dropAt(14)]).toEqual([undefined, undefined]);
  });
});

describe("a charge", () => {
  const charged = (warband, more) => {
    const game = field({ legion: line, warband, ...more });
    const outcome = game.make("legion", "charge", { target: "warband" });
    if (typeof outcome === "string") return outcome;
    return { at: spots(game.bases("legion"))[1], arcs: game.state.units.flatMap(({ contact }) => contact?.arc ?? []) };
  };

  it("stops at contact and lines up corner to corner", () => {
    expect(charged(enemy(10.6, 14, { bases: 3 }))).toEqual({ at: [10.6, 13, 0], arcs: [] });
    expect(charged(enemy(10, 14, { bases: 3, rotation: 200 }))).toMatchObject({ at: { 2: 20 }, arcs: [] });
  });

  it("takes the flank or the rear that it meets", () => {
    expect(charged(enemy(10.4, 14, { rotation: 90 }))).toEqual({ at: [10.4, 12.5, 0], arcs: ["flank"] });
    expect(charged(enemy(10, 14, { rotation: 90, height: 2 }))).toEqual({ at: [10, 12.5, 0], arcs: ["flank"] });
    expect(charged(enemy(10, 14, { rotation: 0 }))).toEqual({ at: [10, 13, 0], arcs: ["rear"] });
  });

  it("takes each unit of a group at the enemy that it comes to stand against", () => {
    const game = field({ legion, guard: { x: 12, y: 10 }, warband: enemy(10, 14), nobles: enemy(12, 14) });
    const { moves } = game.plan(["legion", "guard"], "charge", { target: "warband" });
    expect(moves.map(({ target }) => target)).toEqual(["warband", "nobles"]);
  });

  it("says why it cannot get home", () => {
    expect(charged(enemy(10, 15.2))).toBe("chargeTooFar");
    expect(charged(enemy(10, 7))).toBe("chargeAside");
    expect(charged(enemy(10, 14), { screen: { x: 10, y: 12, bases: 3 } })).toBe("chargeBlocked");
  });
});

describe("a shot", () => {
  const archers = { ...legion, profile: { range: 6 } };

  it("picks the nearest enemy in range and sight", () => {
    const units = { archers, near: enemy(14, 12), seen: enemy(10, 17), distant: enemy(5, 19) };
    const game = field(units, { terrain: { screens: [wall(12, 0, 12, 14)] } });
    expect(game.plan("archers", "shoot").moves[0].target).toBe("seen");
    expect(ends(game.plan("archers", "shoot", { target: "near" }))).toBe("noSight");
    expect(ends(game.plan("archers", "shoot", { target: "distant" }))).toBe("outOfRange");
  });

  it("is measured before a retreat, and after an advance", () => {
    const game = field({ archers, near: enemy(10, 17), distant: enemy(12, 19) });
    const reached = (action) =>
      ["near", "distant"].filter((target) => game.plan("archers", action, { target }).moves?.[0].target === target);
    expect(reached("shoot-and-retreat")).toEqual(["near"]);
    expect(reached("move-and-shoot")).toEqual(["near", "distant"]);
  });
});

describe("the offers", () => {
  const offered = (units) => {
    const game = field(units);
    return offers(game.state, game.world, ["legion"]);
  };

  it("follow from where the unit stands", () => {
    expect(offered({ legion }).slice(0, 2)).toEqual(["move", "wheel"]);
    expect(offered({ legion, warband: enemy(10, 14) })[0]).toBe("charge");
    expect(offered({ legion, warband: enemy(10, 5) })[0]).toBe("turn-about");
    expect(offered({ legion, friend: { x: 10, y: 11 } })[0]).toBe("interpenetrate");
    expect(offered({ legion, warband: enemy(10, 11) })).toEqual(["fall-back-and-reform", "halt"]);
  });
});
