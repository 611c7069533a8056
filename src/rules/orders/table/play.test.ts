import { expect, test } from "vitest";
import { SMALL_BATTLE } from "../../../../tests/orders/small-battle.ts";
import { seeded } from "../../random.ts";
import { checkScenario } from "../../scenario/read.ts";
import type { General } from "../general/general.ts";
import { forecastBattle } from "./forecast.ts";
import { playBattle } from "./play.ts";
import { battleTableOf } from "./table.ts";

const tableOf = (changes = {}) => battleTableOf(checkScenario({ ...SMALL_BATTLE, ...changes }));
const idle: General = async ({ side: moving, bound }, _facts, side) =>
  moving === side ? { do: "bound", bound } : null;

/** All that South is given before its first bound. */
async function shownToSouth(table) {
  let shown;
  const south: General = (view, facts, side) => {
    shown ??= { view, facts };
    return idle(view, facts, side);
  };
  await playBattle(table, seeded(1), { policies: { north: idle, south } });
  return shown;
}

test("battles end with a broken army, and a seed gives the same forecast however often a table is used", async () => {
  const table = tableOf();
  const forecast = await forecastBattle(table, { games: 3, seed: 1 });
  const [north, south] = forecast.sides;
  expect(north.wins + south.wins).toBeGreaterThan(0.5);
  expect(north.losses.mean).toBeGreaterThanOrEqual(south.wins);
  expect(await forecastBattle(table, { games: 3, seed: 1 })).toEqual(forecast);
});

test("a battle that nobody fights is a draw after 30 rounds", async () => {
  const state = await playBattle(tableOf(), seeded(1), { policies: { north: idle, south: idle } });
  expect([state.over, state.round, state.winner]).toEqual([true, 30, undefined]);
});

test("written orders are given with their targets, and the enemy's general is shown none of them", async () => {
  const state = await playBattle(tableOf(), seeded(1), { policies: { north: idle, south: idle } });
  expect(state.secret.north.f1.order).toMatchObject({ text: "Fall on the Levy.", target: "f3" });
  expect(JSON.stringify((await shownToSouth(tableOf())).view)).not.toContain("Fall on");
});

test("a general is shown no base that is hidden, or out of sight on a map with vision", async () => {
  const [first, ...others] = SMALL_BATTLE.figures;
  const hidden = await shownToSouth(tableOf({ figures: [{ ...first, hidden: true }, ...others] }));
  expect([...hidden.facts.bases.keys()].sort()).toEqual(["f2", "f3", "f4"]);
  const walls = [
    {
      points: [
        [0, 400],
        [1000, 400],
      ],
    },
  ];
  const walled = await shownToSouth(tableOf({ map: { ...SMALL_BATTLE.map, walls, vision: true } }));
  expect([...walled.facts.bases.keys()]).toEqual(["f3", "f4"]);
});

test("a general has a player's rights", async () => {
  const south: General = async () => ({ do: "end", winner: "south" });
  await expect(playBattle(tableOf(), seeded(1), { policies: { south } })).rejects.toThrow("gmOnly");
});

test("a battle without fights is not forecast", async () => {
  const forecast = await forecastBattle(tableOf({ options: {} }), { games: 1, seed: 1 });
  expect(forecast).toMatchObject({ refused: "DOMINOES.forecast.noFights" });
});
