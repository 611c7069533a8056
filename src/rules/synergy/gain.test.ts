import * as v from "valibot";
import { expect, test } from "vitest";
import { simulateGain } from "./gain.ts";
import { synergyOutput } from "./output.ts";
import { replay } from "./replay.ts";
import { optionsSchema } from "./state.ts";

const gainOf = (options, simulation) => simulateGain(v.parse(optionsSchema, options), simulation);

test.each([
  {},
  { bag: "exact-d20", bonus: "half", limit: 12, clearAfterCombat: true },
  { bonus: "capped", cap: 3, hands: "refilled", manyChains: true },
])("a simulation of %j is a legal record, which replays to the same averages", async (options) => {
  const steps = [];
  const gain = await gainOf(options, { rolls: 80, onStep: (step) => steps.push(step) });
  const { rolls } = synergyOutput(replay({ options, steps }));
  const average = (key) => rolls.reduce((sum, roll) => sum + roll[key], 0) / 80;
  expect(gain).toMatchObject({ synergy: average("synergy"), total: average("total") });
  expect(gain.synergy).toBeGreaterThan(0);
});

test("with a limit of two, the gain is what arithmetic gives", async () => {
  // Each chain scores the higher end of its first tile once, after a wait for one of the other 35 to match.
  const bag = Array.from({ length: 36 }, (_, at) => [1 + (at % 6), 1 + Math.floor(at / 6)]);
  const joins = ([one, two], other) => one === two || other.includes(one) || other.includes(two);
  const waits = bag.map((host) => 35 / bag.filter((tile) => tile !== host && joins(host, tile)).length);
  const sum = (numbers) => numbers.reduce((all, each) => all + each);
  const exact = sum(bag.map((host) => Math.max(...host))) / sum(waits.map((wait) => 1 + wait));
  const { synergy, dice } = await gainOf({ limit: 2 }, { rolls: 3000 });
  expect(synergy).toBeCloseTo(exact, 1);
  expect(dice).toBe(7);
});

test("a run stops when its pause throws", async () => {
  const pause = () => Promise.reject(new Error("closed"));
  await expect(gainOf({}, { pause })).rejects.toThrow("closed");
});
