import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { readForces } from "../../forces/list.ts";
import { withLooks } from "../../forces/look.ts";
import { writeForces } from "../../forces/write.ts";
import { seeded } from "../../random.ts";
import { SKIRMISH_LIST, skirmishSetup } from "../force-list.ts";
import { forecast } from "../forecast.ts";
import { PRESETS } from "../options.ts";
import { profileSchema, stat } from "../profile.ts";
import { balance } from "./balance.ts";
import { oneByOne, together } from "./ladder.ts";
import { leversAgainst, statsOf } from "./levers.ts";
import { adjustedRows } from "./rows.ts";

const row = (side, count, profile = {}) => ({ name: side, side, count, profile });
const setupOf = (rows, options = {}) => skirmishSetup(rows, { ...PRESETS.asWritten, ...options });

function chanceOf(setup, seed, games) {
  const playing = forecast(setup, seeded(seed), games);
  let step = playing.next();
  while (!step.done) {
    step = playing.next();
  }
  return step.value.sides[0].wins;
}

test("monsters are weakened until a fresh forecast agrees, and the party and its allies stay as they were", async () => {
  const setup = setupOf([row("Party", 1), row("Guard", 1), row("Orcs", 3, { attack: 2, range: 30 })]);
  setup.sides[0].team = "Town";
  setup.sides[1].team = "Town";
  const before = structuredClone(setup);
  const shares = [];
  const outcome = await balance(setup, "side1", 0.8, {
    seed: 1,
    games: 500,
    onProgress: (share) => shares.push(share),
  });

  expect(setup).toEqual(before);
  expect(outcome.figures.slice(0, 2)).toEqual(before.figures.slice(0, 2));
  expect(Math.abs(chanceOf({ ...setup, figures: outcome.figures }, 2, 500) - 0.8)).toBeLessThan(0.07);
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(shares.at(-1)).toBe(1);

  // The list of changes is the whole difference.
  for (const { figures, fields } of outcome.changes) {
    for (const figure of before.figures.filter(({ id }) => figures.includes(id))) {
      expect(fields.map(({ from }) => from)).toEqual(fields.map(({ field }) => stat(figure, field)));
      Object.assign(figure.profile, Object.fromEntries(fields.map(({ field, to }) => [field, to])));
    }
  }
  expect(before.figures.map(({ profile }) => statsOf(profile))).toEqual(
    outcome.figures.map(({ profile }) => statsOf(profile)),
  );
});

describe("a goal out of reach", () => {
  test("says how many monsters to remove", async () => {
    // Two heroes kill two a turn at most.
    const setup = setupOf([row("Party", 2), row("Rats", 7)], { turnLimit: 2 });
    const outcome = await balance(setup, "side1", 0.55, { seed: 1, games: 100 });
    expect(outcome).toMatchObject({ reached: false, why: "tooStrong", chance: 0, add: -3 });
  });

  test("says how many monsters to add", async () => {
    // Twenty weapons wound one such hero a turn, and a monster lasts twenty turns at most.
    const giant = { attack: 100, attackMultiplier: 100, hits: 20, wounds: 20, weapons: 1 };
    const setup = setupOf([row("Party", 2, giant), row("Rat", 1)]);
    const outcome = await balance(setup, "side1", 0.55, { seed: 1, games: 8 });
    expect(outcome).toMatchObject({ reached: false, why: "tooWeak", add: 1 });
  });

  test("blames a party with no weapons, and not the number of monsters", async () => {
    const outcome = await balance(setupOf([row("Party", 2, { weapons: 0 }), row("Rat", 1)]), "side1", 0.8, { seed: 1 });
    expect(outcome).toMatchObject({ reached: false, why: "unarmed", add: 0 });
  });
});

test("a party with no enemy is refused, and a pause that throws stops the search", async () => {
  const alone = await balance(setupOf([row("Party", 2)]), "side1", 0.8, { seed: 1 });
  expect(alone).toMatchObject({ refused: "DOMINOES.skirmish.refusal.noEnemies" });
  const pause = () => Promise.reject(new Error("stopped"));
  await expect(balance(setupOf([row("A", 1), row("B", 1)]), "side1", 0.8, { seed: 1, pause })).rejects.toThrow(
    "stopped",
  );
});

test.each([{}, { attack: 100, defense: 100, attackMultiplier: 100 }, { attack: -100, defense: -100 }])(
  "against a party of %j, every rung is a legal profile and moves one way",
  (hero) => {
    const levers = leversAgainst([statsOf(hero)], PRESETS.asWritten);
    const start = [{ id: "a", side: "b", profile: { attack: 0.5, attackMultiplier: 2.3, hits: 3, wounds: 19 } }];
    for (const [stages, way] of [
      [levers.weaker, -1],
      [levers.stronger, 1],
    ]) {
      const ladder = together(start, stages);
      expect(ladder.last).toBeGreaterThan(5);
      for (let rung = 1; rung <= ladder.last; rung++) {
        const [was, now] = [rung - 1, rung].map((at) => statsOf(ladder.at(at)[0].profile));
        const moved = Object.keys(now).filter((field) => now[field] !== was[field]);
        expect(moved.map((field) => Math.sign(now[field] - was[field]))).toEqual([way]);
        expect(v.is(profileSchema, ladder.at(rung)[0].profile)).toBe(true);
      }
    }
  },
);

test("a step is taken by one kind of monster before the next", () => {
  const from = [1, 2, 1, 2].map((wounds, id) => ({ id, profile: { wounds } }));
  const to = from.map((monster) => ({ ...monster, profile: { ...monster.profile, attack: 1 } }));
  expect(
    oneByOne(from, to)
      .at(2)
      .map((monster) => stat(monster, "attack")),
  ).toEqual([1, 0, 1, 0]);
});

test("a row whose figures now differ becomes two, and keeps its look and its part in the mission", () => {
  const kind = withLooks(SKIRMISH_LIST);
  const { rows } = readForces("name,side,count,profile,value\nTiger,Axis,3,tank,5\n", kind);
  const { figures } = setupOf(rows);
  figures[2].profile = { ...figures[2].profile, attack: -1 };
  const written = readForces(writeForces(adjustedRows(rows, figures), kind), kind);
  expect(written.rows).toEqual([
    { ...rows[0], count: 2 },
    { ...rows[0], count: 1, profile: { ...rows[0].profile, attack: -1 }, image: "tank", size: [2, 2] },
  ]);
});
