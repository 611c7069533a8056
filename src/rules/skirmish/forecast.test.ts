import { expect, test } from "vitest";
import { readForces } from "../forces/list.ts";
import { SKIRMISH_LIST, skirmishSetup } from "./force-list.ts";
import { seeded } from "../random.ts";
import { forecast } from "./forecast.ts";
import { PRESETS } from "./options.ts";

function run(list, options = {}, change = (setup) => setup) {
  const setup = skirmishSetup(readForces(list, SKIRMISH_LIST).rows, { ...PRESETS.asWritten, ...options });
  const games = forecast(change(setup), seeded(1));
  const progress = [];
  let step;
  while (!(step = games.next()).done) progress.push(step.value);
  return { ...step.value, progress };
}

test("a gun against an unarmed figure takes as long as odds.json says", () => {
  const { games, margin, sides, turns, progress } = run("name,side,weapons\nGun,A,1\nCart,B,0");
  expect(games).toBe(2000);
  expect(sides).toMatchObject([
    { wins: 1, losses: { mean: 0 } },
    { wins: 0, losses: { mean: 1 } },
  ]);
  const kill = 8 / 27;
  for (const turn of [0, 1, 2]) expect(Math.abs(turns.shares[turn] - kill * (1 - kill) ** turn)).toBeLessThan(margin);
  expect(turns).toMatchObject({ low: 1, high: 7 });
  expect(progress).toEqual(progress.toSorted((one, other) => one - other));
  expect(progress.at(-1)).toBeCloseTo(1);
});

test.each(["none", "peek", "hand"])("with the preview %s a duel is even, and a turn limit draws it", (preview) => {
  const { sides, draws, margin, turns } = run("name,side\nA,A\nB,B", { preview, turnLimit: 1 });
  expect(Math.abs(sides[0].wins - sides[1].wins)).toBeLessThan(2 * margin);
  expect(sides[0].wins + sides[1].wins + draws).toBeCloseTo(1);
  expect(sides[0].wins).toBeGreaterThan(0.05);
  expect(turns.shares).toEqual([1]);
});

test("allies win together", () => {
  const allied = (setup) => ({ ...setup, sides: setup.sides.with(1, { ...setup.sides[1], team: setup.sides[0].id }) });
  const { sides } = run("name,side,attack\nA,A,9\nB,B,9\nC,C,0", {}, allied);
  expect(sides.map(({ wins }) => wins)).toEqual([1, 1, 0]);
});

test("one side alone, or too many tiles, is refused before any game is played", () => {
  expect(run("name,side\nA,A")).toMatchObject({ refused: expect.stringMatching(/noEnemies/), progress: [] });
  const huge = run("name,side,count,weapons\nA,A,1000,20\nB,B,1000,20");
  expect(huge).toMatchObject({ data: { tiles: 40_000 }, progress: [] });
});

test("with no map, nobody fires at reserves before they come on", () => {
  const late = (setup) => ({ ...setup, figures: setup.figures.with(1, { ...setup.figures[1], arrives: 3 }) });
  const { turns } = run("name,side,attack,weapons\nGun,A,20,1\nCart,B,0,0", {}, late);
  expect(turns.shares).toEqual([0, 0, 1]);
});
