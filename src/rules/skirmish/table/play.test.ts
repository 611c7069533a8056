import { expect, test } from "vitest";
import { isInside } from "../../geometry/areas.ts";
import { costOf } from "../../geometry/terrain.ts";
import { blocked } from "../../geometry/walls.ts";
import { seeded } from "../../random.ts";
import { checkScenario } from "../../scenario/read.ts";
import { legalCommands } from "../legal.ts";
import { opponent } from "../opponent.ts";
import { forecastOnMap } from "./forecast.ts";
import { playGame } from "./play.ts";
import { tableOf } from "./table.ts";

const box = (id, kind, x, y, more = {}) => ({
  id,
  kind,
  shapes: [{ type: "rectangle", x, y, width: 200, height: 200 }],
  ...more,
});
const figure = (side, x, y, more = {}) => ({ side, name: side, x, y, move: 4, range: 4, ...more });

/** A wall down the middle of the map, with a gap at its foot. */
const WALL = {
  points: [
    [600, 0],
    [600, 600],
  ],
};

function table(figures, map = {}, options = {}) {
  const scenario = checkScenario({
    format: 1,
    game: "skirmish",
    name: "Test",
    map: { width: 1200, height: 800, grid: { type: "square" }, ...map },
    options: { strict: true, turnLimit: 6, ...options },
    sides: ["red", "blue"].map((id) => ({ id, name: id, color: "#808080" })),
    figures,
  });
  expect(scenario).not.toHaveProperty("refused");
  return tableOf(scenario);
}

const standStill = async (view) => legalCommands(view)[0];

test("a reserve comes on in its entry area, walks to an objective and wins on points", async () => {
  const [gate, well] = [box("gate", "entry", 0, 600, { sides: ["red"] }), box("well", "hold", 300, 300)];
  const figures = [figure("red", 1150, 750, { arrives: 2 }), figure("blue", 1150, 50, { weapons: 0 })];
  const objectives = [{ id: "well", kind: "hold", points: 1 }];
  const entries = [];
  const red = (view, field, ...rest) => {
    if (view.placing) entries.push(field.bases.f1);
    return opponent(view, field, ...rest);
  };
  const mission = table(figures, { walls: [WALL], areas: [gate, well] }, { objectives });
  const state = await playGame(mission, seeded(1), { policies: { red, blue: standStill } });
  expect(isInside(entries.at(-1), gate)).toBe(true);
  expect(isInside(state.figures[0].place, well)).toBe(true);
  expect(state.ending).toEqual({ winners: ["red"], why: "points" });
});

test("every move starts where its figure stands, passes no wall, costs what it says, and ends on a space", async () => {
  const figures = [figure("red", 150, 150, { count: 3 }), figure("blue", 850, 150, { count: 3 })];
  const walled = table(figures, { walls: [WALL], areas: [box("marsh", "rough", 500, 600)] });
  const { terrain, ruler } = walled.layout;
  let moves = 0;
  async function checked(view, field, ...rest) {
    const command = await opponent(view, field, ...rest);
    if (command.do !== "move") return command;
    const { path, distance } = command;
    moves++;
    expect(field.bases[command.figure]).toMatchObject(path[0]);
    expect(path.slice(1).filter((to, leg) => blocked(path[leg], to, terrain.walls))).toEqual([]);
    expect(distance).toBeCloseTo(costOf(path, terrain.areas, ruler.length));
    expect([path.at(-1).x % 100, path.at(-1).y % 100]).toEqual([50, 50]);
    return command;
  }
  await playGame(walled, seeded(1), { policies: { red: checked, blue: checked } });
  expect(moves).toBeGreaterThan(3);
});

test.each([
  [false, ["f1", "f2", "f3"]],
  [true, ["f1", "f2"]],
])("with vision %s a side is shown %s: never a hidden enemy or the enemy's reserves", async (vision, known) => {
  const figures = [
    figure("red", 50, 50),
    figure("blue", 450, 50),
    figure("blue", 850, 50),
    figure("blue", 250, 50, { hidden: true }),
    figure("blue", 350, 50, { arrives: 9 }),
  ];
  const shown = new Set();
  const red = (view, field) => {
    shown.add(Object.keys(field.bases).join());
    return standStill(view);
  };
  await playGame(table(figures, { walls: [WALL], vision }), seeded(1), { policies: { red, blue: standStill } });
  expect([...shown]).toEqual([known.join()]);
});

test("a command that the referee refuses is an error", async () => {
  const cheat = async ({ turn }) => ({ do: "aim", turn, figure: "f1", aims: 0, target: "f2" });
  const walled = table([figure("red", 550, 50), figure("blue", 650, 50)], { walls: [WALL] });
  await expect(playGame(walled, seeded(1), { policies: { red: cheat, blue: standStill } })).rejects.toThrow(/sight/);
});

test("a forecast that is stopped goes on to the same result, and another seed gives another", async () => {
  const duel = table([figure("red", 150, 150, { count: 2 }), figure("blue", 550, 150, { count: 2 })]);
  const whole = await forecastOnMap(duel, { games: 12, seed: 1 });
  expect(whole).toMatchObject({ kind: "map", games: 12 });

  let from = [];
  const onGame = (played) => {
    from = [...played];
  };
  const pause = () => {
    if (from.length === 5) throw new Error("stopped");
  };
  await expect(forecastOnMap(duel, { games: 12, seed: 1, onGame, pause })).rejects.toThrow("stopped");
  expect(await forecastOnMap(duel, { games: 12, seed: 1, from })).toEqual(whole);
  expect(await forecastOnMap(duel, { games: 12, seed: 2 })).not.toEqual(whole);
});
