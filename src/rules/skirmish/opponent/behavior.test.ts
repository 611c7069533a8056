import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { LEVELS } from "../../conduct.ts";
import { isInside } from "../../geometry/areas.ts";
import { gap } from "../../geometry/base.ts";
import { GRIDS } from "../../geometry/map.ts";
import { rulerOf } from "../../geometry/ruler.ts";
import { seeded } from "../../random.ts";
import { legalCommands } from "../legal.ts";
import { opponent } from "../opponent.ts";
import { setupSchema } from "../state.ts";
import { playGame } from "../table/play.ts";

/** Lengths are in spaces of 100 pixels, on a map of 30 by 20. */
const area = (id, kind, x, y, width, height, sides?) => ({
  id,
  kind,
  sides,
  shapes: [{ type: "rectangle", x: x * 100, y: y * 100, width: width * 100, height: height * 100 }],
});
const wall = (ax, ay, bx, by) => ({ a: { x: ax * 100, y: ay * 100 }, b: { x: bx * 100, y: by * 100 } });
/** A figure in the middle of a space. It is too tough to die before the test is over. */
const at = (x, y, { stance, value, arrives, hidden, ...profile } = {}) => ({
  place: { x: x * 100 + 50, y: y * 100 + 50, width: 100, height: 100, round: true },
  profile: { move: 4, range: 5, wounds: 20, ...profile },
  ...{ stance, value, arrives, hidden },
});
const idle = async (view) => legalCommands(view)[0];

function tableOf({ own, foes, areas = [], walls = [], low = [], grid = "square", level, stance, options, veiled }) {
  const bounds = { x: 0, y: 0, width: 3000, height: 2000 };
  const spaces = { type: grid, size: 100, distance: 1, units: "in" };
  const objectives = areas
    .filter(({ kind }) => kind === "hold" || kind === "exit")
    .map(({ id, kind, sides }) => ({ id, kind, sides, points: 1 }));
  const side = (id, more) => ({ id, name: id, color: "#808080", users: [], ...more });
  const figures = (side, force) => Object.entries(force).map(([id, figure]) => ({ id, side, ...figure }));
  const setup = v.parse(setupSchema, {
    options: { strict: true, cover: -2, turnLimit: 1, objectives, ...options },
    map: { ...bounds, grid: spaces, areas, veiled },
    sides: [side("own", { level, stance }), side("foe")],
    figures: [...figures("own", own), ...figures("foe", foes)],
  });
  const terrain = { walls: [...walls, ...low], screens: walls, areas };
  return { setup, layout: { bounds, terrain, ruler: rulerOf(spaces), veiled: !!veiled } };
}

/** Plays the opponent against a side that does nothing, and that moves second if it is asked to. */
async function play(plan, { foe = idle, first = false } = {}) {
  for (let seed = 0; ; seed++) {
    const commands = [];
    let leads;
    const own = async (view, field, random) => {
      if (view.side) leads ??= !view.figures.some(({ acted }) => acted);
      commands.push(await opponent(view, field, random));
      return commands.at(-1);
    };
    const state = await playGame(tableOf(plan), seeded(seed), { policies: { own, foe } });
    if (first && !leads) continue;
    const of = (kind) => commands.filter((command) => command.do === kind);
    const place = (id) => ({ rotation: 0, ...state.figures.find((figure) => figure.id === id).place });
    return { state, place, moves: of("move"), aims: of("aim"), deploys: of("deploy"), commands };
  }
}

const far = { E: at(29, 0, { move: 0, range: 1 }) };
const turns = (turnLimit) => ({ turnLimit });

describe("objectives", () => {
  const [north, south] = [area("north", "hold", 8, 2, 2, 2), area("south", "hold", 8, 14, 2, 2)];

  test("it shares its figures out, and then stands still", async () => {
    const own = { A: at(2, 6), B: at(2, 7) };
    const { place, moves, state } = await play({ own, foes: far, areas: [north, south], options: turns(6) });
    expect([isInside(place("A"), north), isInside(place("B"), south)]).toEqual([true, true]);
    expect(moves.filter(({ turn }) => turn > 2)).toEqual([]);
    expect(state.ending.winners).toEqual(["own"]);
  });

  test("a recruit walks past them to the enemy", async () => {
    const plan = { own: { A: at(2, 9) }, foes: far, areas: [south], options: turns(6) };
    expect((await play({ ...plan, level: "recruit" })).aims).not.toEqual([]);
    expect(isInside((await play({ ...plan, level: "regular" })).place("A"), south)).toBe(true);
  });

  test("it contests one that only the enemy can score", async () => {
    const theirs = { ...north, sides: ["foe"] };
    const { place } = await play({ own: { A: at(4, 3) }, foes: { E: at(9, 3) }, areas: [theirs] });
    expect(isInside(place("A"), theirs)).toBe(true);
  });

  test("it passes over a rich one that it cannot reach in the turns left", async () => {
    const objectives = [
      { id: "north", kind: "hold", points: 1 },
      { id: "south", kind: "hold", points: 20 },
    ];
    const plan = (turnLimit) => ({
      own: { A: at(8, 0) },
      foes: far,
      areas: [north, south],
      options: { objectives, turnLimit },
    });
    expect(isInside((await play(plan(3))).place("A"), north)).toBe(true);
    expect(isInside((await play(plan(8))).place("A"), south)).toBe(true);
  });

  test("it leaves by its own exit, and not by the enemy's", async () => {
    const areas = [area("ours", "exit", 0, 0, 1, 20, ["own"]), area("theirs", "exit", 9, 0, 1, 20, ["foe"])];
    const { state } = await play({ own: { A: at(7, 9) }, foes: far, areas, options: turns(5) });
    expect(state.figures[0]).toMatchObject({ out: "exited", exit: "ours", left: 2 });
  });
});

describe("ground", () => {
  const duel = { own: { A: at(5, 10) }, foes: { E: at(11, 10) } };

  test("it fires from a wood, or from behind a low wall", async () => {
    const wood = area("wood", "cover", 7, 12, 1, 1);
    const inWood = await play({ ...duel, areas: [wood] });
    expect(isInside(inWood.place("A"), wood)).toBe(true);
    const atWall = await play({ ...duel, low: [wall(8, 9, 8, 12)] });
    expect(atWall.place("A").x).toBe(750);
    expect([inWood.aims.length, atWall.aims.length]).toEqual([1, 1]);
  });

  test("it fires from beyond the enemy's range", async () => {
    const { place, aims } = await play({
      own: { A: at(9, 10, { range: 6 }) },
      foes: { E: at(11, 10, { range: 3, move: 1 }) },
    });
    expect(Math.max(Math.abs(place("A").x - 1150), Math.abs(place("A").y - 1050))).toBeGreaterThan(300);
    expect(aims).toHaveLength(1);
  });

  test("it pays double for rough ground", async () => {
    const { place, moves } = await play({
      own: { A: at(2, 0) },
      foes: far,
      areas: [area("bog", "rough", 0, 0, 30, 20)],
    });
    expect([place("A").x, moves[0].distance]).toEqual([450, 4]);
  });

  test("it hides when it leads and one more loss would lose the game", async () => {
    const yard = area("yard", "hold", 4, 8, 6, 4);
    const own = { A: at(8, 9, { wounds: 1 }) };
    const foes = { E: at(20, 9, { range: 30, weapons: 2, move: 0 }) };
    const { place } = await play({ own, foes, areas: [yard], walls: [wall(7, 10, 7, 14)], options: turns(3) });
    expect(place("A")).toSatisfy(({ x, y }) => x < 700 && y > 1000);
    expect(isInside(place("A"), yard)).toBe(true);
  });
});

describe("aims", () => {
  const own = { A: at(10, 10, { stance: "hold" }) };

  test("it prefers the target that is worth points, and the one in the open", async () => {
    expect((await play({ own, foes: { E: at(13, 9), F: at(13, 11, { value: 3 }) } })).aims[0].target).toBe("F");
    const areas = [area("wood", "cover", 13, 9, 1, 1)];
    expect((await play({ own, foes: { E: at(13, 9), F: at(13, 11) }, areas })).aims[0].target).toBe("F");
  });

  test("it pins down the enemy that would have to move to fire", async () => {
    const plan = { own, foes: { E: at(14, 9), F: at(14, 11, { range: 1 }) } };
    expect((await play(plan, { first: true })).aims[0].target).toBe("F");
    expect((await play({ ...plan, level: "regular" }, { first: true })).aims[0].target).toBe("E");
  });

  test("a figure that must move goes before the enemy can pin it down", async () => {
    const force = { A: at(0, 19, { stance: "hold" }), B: at(10, 10) };
    const plan = { own: force, foes: { E: at(16, 10) }, areas: [area("well", "hold", 12, 10, 1, 1)] };
    expect((await play(plan, { first: true })).commands.find(({ figure }) => figure).figure).toBe("B");
  });
});

describe("stances", () => {
  const post = area("post", "hold", 2, 8, 2, 2);
  const plan = { own: { A: at(6, 9) }, foes: { E: at(20, 9) }, areas: [post], options: turns(6) };

  test.each(LEVELS)("a %s that holds never moves, and one that attacks leaves the objective", async (level) => {
    expect((await play({ ...plan, level, stance: "hold" })).moves).toEqual([]);
    expect((await play({ ...plan, level, stance: "attack" })).aims).not.toEqual([]);
  });

  test("a figure's own stance comes before its side's", async () => {
    const { place } = await play({ ...plan, own: { A: at(6, 9, { stance: "guard" }) }, stance: "attack" });
    expect(isInside(place("A"), post)).toBe(true);
  });

  test("a guard with no objective stirs only for a shot", async () => {
    const guard = { ...plan, areas: [], stance: "guard" };
    expect((await play(guard)).moves).toEqual([]);
    expect((await play({ ...guard, foes: { E: at(13, 9) } })).aims[0].turn).toBe(1);
  });

  test("one that keeps its distance backs off to its longest range, and fires", async () => {
    const { place, aims } = await play({ own: { A: at(10, 10) }, foes: { E: at(12, 10) }, stance: "distance" });
    expect(Math.max(Math.abs(place("A").x - 1250), Math.abs(place("A").y - 1050))).toBe(500);
    expect(aims).toHaveLength(1);
  });
});

test("it brings reserves on where they are nearest to their objective, each on a spot of its own", async () => {
  const [west, east] = [area("west", "entry", 0, 0, 2, 20), area("east", "entry", 28, 10, 2, 10)];
  const own = {
    A: at(0, 0, { stance: "hold" }),
    B: at(0, 1, { arrives: 1, stance: "guard", move: 0 }),
    C: at(0, 2, { arrives: 1 }),
  };
  const { deploys } = await play({
    own,
    foes: far,
    areas: [west, east, area("well", "hold", 23, 15, 2, 2)],
    options: turns(3),
  });
  expect(deploys.map(({ figure, place }) => [figure, isInside(place, east)])).toEqual([
    ["B", true],
    ["C", true],
  ]);
  expect(deploys[0].place).not.toEqual(deploys[1].place);
});

test("figures that are hidden or out of sight change nothing", async () => {
  const plan = { own: { A: at(2, 9), B: at(2, 11) }, walls: [wall(0, 17, 30, 17)], veiled: true, options: turns(3) };
  const orders = async (more) => {
    const { moves, aims } = await play({ ...plan, foes: { ...more, E: at(29, 9, { move: 0 }) } }, { first: true });
    return [...moves, ...aims];
  };
  const one = await orders({ F: at(8, 9, { hidden: true }), G: at(3, 18) });
  expect(one).toHaveLength(6);
  expect(await orders({ F: at(5, 2, { hidden: true, weapons: 5 }), G: at(27, 19) })).toEqual(one);
});

test.each(GRIDS)("on a grid of type %s two veterans fight to the end, on the map and off each other", async (grid) => {
  const force = (prefix, x) =>
    Object.fromEntries([0, 1, 2, 3].map((n) => [prefix + n, at(x, 4 + 3 * n, { wounds: 1, range: n % 2 ? 5 : 0 })]));
  const walls = [wall(15, 3, 15, 9), wall(15, 12, 15, 20)];
  const table = tableOf({ own: force("A", 5), foes: force("E", 24), grid, walls, options: turns(0) });
  let moves = 0;
  const watched = async (view, field, random) => {
    const command = await opponent(view, field, random);
    if (command.do !== "move") return command;
    const { [command.figure]: base, ...others } = field.bases;
    const end = { ...base, ...command.path.at(-1), width: 85, height: 85 };
    expect(Math.min(end.x, end.y, 3000 - end.x, 2000 - end.y)).toBeGreaterThanOrEqual(49);
    expect(Object.values(others).filter((other) => !gap(end, other))).toEqual([]);
    moves++;
    return command;
  };
  const state = await playGame(table, seeded(1), { policies: { own: watched, foe: watched } });
  expect(state.ending.why).toBe("fire");
  expect(state.turn).toBeLessThan(25);
  expect(moves).toBeGreaterThan(8);
});

test("what it remembers of a map changes none of its play", async () => {
  const plan = {
    own: { A: at(2, 9), B: at(3, 3) },
    foes: { E: at(20, 9), F: at(25, 2) },
    grid: "none",
    options: turns(6),
  };
  const [used, unused] = [0, 1].map(() => tableOf({ ...plan, walls: [wall(12, 0, 12, 14)] }));
  await playGame(used, seeded(1));
  expect(await playGame(used, seeded(2))).toEqual(await playGame(unused, seeded(2)));
});
