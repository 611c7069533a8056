import { describe, expect, test } from "vitest";
import { fightingBattle } from "../../../../tests/rules/orders-fight.ts";
import { gm } from "../../../../tests/rules/orders.ts";
import { withPlaces } from "../map-facts.ts";
import { orders } from "../game.ts";
import { general } from "./general.ts";

const playerOf = (side) => ({ id: side, gm: false, sides: [side] });
const red = (x, y, more = {}) => ({ side: "red", x, y, ...more });
const blue = (x, y, more = {}) => ({ side: "blue", x, y, ...more });
const wall = (...inches) => {
  const [ax, ay, bx, by] = inches.map((each) => each * 50);
  return { a: { x: ax, y: ay }, b: { x: bx, y: by } };
};

function ask(game, { level = "veteran", side = game.state.side, pause } = {}) {
  const view = orders.view(game.state, playerOf(side));
  return general({ ...view, sides: view.sides.map((each) => ({ ...each, level })) }, game.world, side, pause);
}

/** Plays the moving side up to the end of its bound, and gives its commands. None may be refused. */
async function playBound(game, options) {
  const sent = [];
  for (;;) {
    const command = await ask(game, options);
    if (command.do === "bound") return sent;
    expect(game.send(playerOf(game.state.side), command)).toHaveProperty("state");
    sent.push(command);
  }
}

/** Such as "a charge x". */
async function maneuvers(game, options) {
  const sent = (await playBound(game, options)).filter((command) => command.do === "maneuver");
  return sent.map(({ units, action, target }) => [units[0].unit, action, target].filter(Boolean).join(" "));
}

function setPips(game, pips) {
  const { id, pips: was } = game.state.commands.find(({ active }) => active);
  game.send(gm, { do: "pips", command: id, was, pips });
}

/** The bounds that Red needs to charge with `a`, while Blue stands still. */
async function boundsToCharge(game, level) {
  for (let bounds = 1; bounds <= 15; bounds++) {
    if ((await maneuvers(game, { level })).some((each) => each.startsWith("a charge"))) return bounds;
    game.send(gm, { do: "bound" });
    game.send(gm, { do: "bound" });
  }
  return Infinity;
}

describe("every level", () => {
  test("gives each unit an order that suits it, once, and has nothing more to say in the enemy's bound", async () => {
    const game = fightingBattle({ a: red(10, 2), x: blue(4, 28), y: blue(14, 28, { range: 8 }) });
    for (const id of ["x", "y"]) {
      const command = await ask(game, { side: "blue" });
      expect(command).toMatchObject({ do: "order", unit: id, cost: 0 });
      game.send(playerOf("blue"), command);
    }
    expect(game.unit("x").order.actions).toContain("charge");
    expect(game.unit("y").order.actions).toContain("shoot");
    expect(await ask(game, { side: "blue" })).toBeNull();
  });

  test.each(["recruit", "veteran"])("%s: turns to an enemy behind it, and goes round a friend", async (level) => {
    expect(await boundsToCharge(fightingBattle({ a: red(10, 20), x: blue(12, 8) }), level)).toBeLessThan(7);
    const friend = red(9, 8, { move: 0, bases: 2 });
    const blocked = fightingBattle({ a: red(10, 7), friend, x: blue(10, 18) });
    expect(await boundsToCharge(blocked, level)).toBeLessThan(8);
  });

  test.each(["recruit", "veteran"])("%s: goes round a wall, past a gap that is too narrow for it", async (level) => {
    const terrain = { walls: [wall(0, 12, 10, 12), wall(12, 12, 19, 12)] };
    const game = fightingBattle({ a: red(10, 6, { bases: 2, move: 6 }), x: blue(11, 20) }, { terrain });
    expect(await boundsToCharge(game, level)).toBeLessThan(12);
  });

  test("searches for an enemy that it cannot see", async () => {
    const game = fightingBattle({ a: red(15, 2), x: blue(4, 28) });
    game.world = { ...game.world, hidden: new Set(["x"]) };
    game.send(gm, { do: "survey" });
    expect(await maneuvers(game)).toEqual(["a move"]);
  });

  test("faces an enemy on its flank where no fight would make it", async () => {
    const game = fightingBattle(
      { a: red(10, 10), x: blue(11.5, 10, { rotation: 90 }) },
      { options: { fights: false } },
    );
    expect(await ask(game)).toMatchObject({ do: "face", unit: "a" });
  });

  test("pauses as it thinks, and stops if the pause throws", async () => {
    const game = fightingBattle({ a: red(10, 10), x: blue(10, 11) });
    const pause = () => Promise.reject(new Error("stopped"));
    await expect(ask(game, { pause })).rejects.toThrow("stopped");
  });
});

describe("what it knows", () => {
  const armies = { a: red(8, 8), b: red(14, 8, { range: 8 }), x: blue(10, 19), lurker: blue(24, 28) };

  test("a hidden unit changes nothing, wherever it stands", async () => {
    const withLurker = async (place, hidden) => {
      const game = fightingBattle(armies);
      game.world = { ...withPlaces(game.world, [{ id: "lurker", rotation: 180, ...place }]), hidden: new Set(hidden) };
      game.send(gm, { do: "survey" });
      game.send(gm, await ask(game));
      game.send(gm, await ask(game));
      return ask(game);
    };
    const [near, far] = [
      { x: 20, y: 13 },
      { x: 24, y: 28 },
    ];
    expect(await withLurker(near, ["lurker"])).toEqual(await withLurker(far, ["lurker"]));
    expect(await withLurker(near, [])).not.toEqual(await withLurker(far, []));
  });

  test("the enemy's orders change nothing", async () => {
    const against = (actions) => {
      const game = fightingBattle(armies);
      expect(game.send(gm, { do: "order", unit: "x", order: { text: "", actions } })).toHaveProperty("state");
      return playBound(game);
    };
    expect(await against(["charge", "move"])).toEqual(await against(["halt"]));
  });
});

describe("a recruit", () => {
  test("charges the nearest enemy, where a veteran takes the better match", async () => {
    const armies = { a: red(10, 10), strong: blue(9, 12, { defense: 3 }), weak: blue(12, 13, { defense: -2 }) };
    expect(await maneuvers(fightingBattle(armies), { level: "recruit" })).toEqual(["a charge strong"]);
    expect(await maneuvers(fightingBattle(armies))).toEqual(["a charge weak"]);
  });

  test("marches into the enemy's reach, where a veteran halts beyond it", async () => {
    const gapAfter = async (level) => {
      const game = fightingBattle({ a: red(10, 10), x: blue(10, 17) });
      setPips(game, 0);
      await playBound(game, { level });
      return 16 - game.at("a")[1];
    };
    expect(await gapAfter("recruit")).toBeCloseTo(2);
    expect(await gapAfter("veteran")).toBeCloseTo(4.3, 1);
  });

  test("charges in disorder, where a veteran reforms", async () => {
    const whenShaken = (level) => {
      const game = fightingBattle({ a: red(10, 10), x: blue(10, 13) });
      game.send(gm, { do: "disorder", unit: "a", disordered: true });
      return maneuvers(game, { level });
    };
    expect(await whenShaken("recruit")).toEqual(["a charge x"]);
    expect(await whenShaken("veteran")).toEqual([expect.stringContaining("reform")]);
  });
});

describe("a veteran", () => {
  test("mends an order that would make it pay to charge, and keeps one that would not", async () => {
    const game = fightingBattle({ a: red(4, 2), b: red(10, 2), x: blue(10, 28) });
    game.send(gm, { do: "order", unit: "a", order: { text: "", actions: ["halt"] } });
    game.send(gm, { do: "order", unit: "b", order: { text: "Go", actions: ["charge"] } });
    await playBound(game);
    expect(game.unit("a").order.actions).toContain("charge");
    expect(game.unit("b").order.text).toBe("Go");
  });

  test("gives its one pip to the unit that gains most by it", async () => {
    const game = fightingBattle({ a: red(4, 10), b: red(24, 10, { attack: 3 }), x: blue(4, 12), y: blue(24, 14) });
    setPips(game, 1);
    expect(await maneuvers(game)).toEqual(["b charge y"]);
  });

  test("holds its horse back to the line of its foot", async () => {
    const line = { a: red(6, 2), b: red(9, 2), horse: red(12, 2, { move: 10 }) };
    const game = fightingBattle({ ...line, x: blue(7, 28, { bases: 3 }) });
    setPips(game, 0);
    await playBound(game);
    expect(game.at("a")[1]).toBeCloseTo(6);
    expect(game.at("horse")[1]).toBeCloseTo(7.5, 1);
  });

  test("takes its horse round the flank of an enemy that its foot faces", async () => {
    const game = fightingBattle({ foot: red(10, 12, { move: 0 }), a: red(14, 8, { move: 6 }), x: blue(10, 16) });
    await boundsToCharge(game, "veteran");
    expect(game.at("a")[2]).toBe(90);
    expect(game.at("x")[2]).toBe(270);
  });

  test("shoots at the enemy in the open before a nearer one in cover", async () => {
    const game = fightingBattle({ a: red(10, 10, { range: 8 }), x: blue(8, 17), y: blue(13, 18) });
    game.send(gm, { do: "rule", unit: "x", ruling: "cover" });
    expect(await maneuvers(game)).toEqual(["a shoot y"]);
  });

  test("shoots and falls back out of reach with light troops", async () => {
    const game = fightingBattle({
      a: red(10, 10, { range: 3, move: 8, attack: -1 }),
      x: blue(10, 13.5, { attack: 1 }),
    });
    expect(await maneuvers(game)).toEqual(["a shoot-and-retreat x"]);
  });

  test("forms a schiltron against horse that it cannot reach", async () => {
    const game = fightingBattle({
      a: red(10, 10, { tactics: ["schiltron"] }),
      x: blue(10, 17, { move: 8, attack: 1 }),
    });
    expect(await maneuvers(game)).toEqual(["a schiltron"]);
  });

  test("declines a fair charge when one more loss would break its army", async () => {
    const breaking = async (reserves) => {
      const far = (count) => ({ bases: count, move: 0 });
      const fighters = { a: red(10, 10, { bases: 2 }), x: blue(10, 13, { bases: 2, move: 1 }) };
      const rest = { b: red(2, 1, far(reserves)), y: blue(2, 29, far(10)) };
      return maneuvers(fightingBattle({ ...fighters, ...rest }, { options: { breakAt: 1 / 3 } }));
    };
    expect(await breaking(10)).toContain("a charge x");
    expect(await breaking(1)).not.toContain("a charge x");
  });

  test("attacks an enemy that only waits", async () => {
    const game = fightingBattle({ a: red(10, 8), x: blue(10, 17) });
    expect(await boundsToCharge(game, "veteran")).toBeLessThan(4);
  });

  test("and another fight it out", async () => {
    const line = (side, y) => [6, 12].map((x) => [`${side}${x}-`, { side, x, y, bases: 2 }]);
    const game = fightingBattle(Object.fromEntries([...line("red", 8), ...line("blue", 20)]), {
      options: { breakAt: 0.5 },
    });
    while (!game.state.over && game.state.round <= 12) {
      await playBound(game);
      game.send(gm, { do: "bound" });
    }
    expect(game.state.over).toBe(true);
  });
});
