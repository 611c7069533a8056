import fc from "fast-check";
import { expect, test } from "vitest";
import table from "../../../tests/odds.json" with { type: "json" };
import { startSkirmish } from "../../../tests/rules/skirmish.ts";
import { seeded } from "../random.ts";
import { ends, fullSet } from "../tiles/tile.ts";
import { skirmish } from "./game.ts";
import { odds } from "./odds.ts";

const RESULTS = ["killed", "pinned", "unhurt"];
const fraction = (text) => text.split("/").reduce((top, bottom) => top / bottom);
const duel = (set, difference) =>
  startSkirmish({ gray: { A: { attack: difference + 1 } }, white: { E: { defense: 1 } } }, { options: { set } });

test("the odds shown are those of odds.json", () => {
  for (const row of table.odds) {
    const { cases, exact } = odds(duel(row.set, row.difference).view("gray"), "A", { target: "E" });
    const shown = cases.find(({ when }) => when === (row.target === "aimed" ? "fires" : "holds"));
    expect(exact).toBe(true);
    for (const result of RESULTS) expect(shown[result], JSON.stringify(row)).toBeCloseTo(fraction(row[result]), 12);
  }
});

test("the real draw gives the odds of odds.json", () => {
  const context = { by: { id: "gm", gm: true }, random: seeded(7), world: { measure: () => null } };
  let chiSquare = 0;
  for (const row of table.odds) {
    // Two tiles of one set tie less often than two dice would, 1/8 and not 5/32. It takes many draws to tell.
    const draws = row.set === 6 && !row.difference ? 5_000 : 400;
    const game = duel(row.set, row.difference).aim("A", "E");
    const { state } = (row.target === "aimed" ? game.aim("E", "A") : game.finish("E")).last;
    const seen = { killed: 0, pinned: 0, unhurt: 0 };
    for (let draw = 0; draw < draws; draw++) {
      seen[skirmish.decide(state, { do: "reveal", turn: 1 }, context).state.figures[1].result]++;
    }
    for (const result of RESULTS) {
      const expected = draws * fraction(row[result]);
      const deviation = (seen[result] - expected) ** 2 / expected;
      expect(deviation, `${result} in ${JSON.stringify(row)}`).toBeLessThan(4 ** 2);
      chiSquare += deviation;
    }
  }
  // The 99.9th percentile at 84 degrees of freedom.
  expect(chiSquare).toBeLessThan(130);
});

/** Goes through every way to draw the tiles, by the written rules and with none of the module's arithmetic. */
function enumerate(tiles, attacks, target, aims) {
  const { armor = 0, hits = 1, defense = 0, defenseMultiplier = 1 } = target;
  const slots = attacks.length + Math.max(aims, 1) + armor;
  const counts = { killed: 0, pinned: 0, unhurt: 0 };
  const judge = (laid) => {
    const pips = laid.slice(attacks.length).map(([near, far], slot) => (slot < aims ? near : Math.max(near, far)));
    const best = Math.floor(Math.max(...pips) * defenseMultiplier) + defense;
    const margins = attacks.map(({ times, plus }, slot) => Math.floor(laid[slot][1] * times) + plus - best);
    const margin = margins.sort((one, other) => other - one)[hits - 1] ?? -1;
    counts[RESULTS[1 - Math.sign(margin)]]++;
  };
  const draw = (left, laid) => {
    if (laid.length === slots) return judge(laid);
    left.forEach(([one, other], index) => {
      const rest = left.toSpliced(index, 1);
      draw(rest, [...laid, [one, other]]);
      draw(rest, [...laid, [other, one]]);
    });
  };
  draw(tiles.map(ends), []);
  return RESULTS.map((result) => counts[result] / (counts.killed + counts.pinned + counts.unhurt));
}

function expectEnumerated(shown, tiles, attacks, target) {
  expect(shown.exact).toBe(true);
  for (const each of shown.cases) {
    const wanted = enumerate(tiles, attacks, target, each.when === "fires" ? (target.weapons ?? 1) : 0);
    RESULTS.forEach((result, index) => expect(each[result], `${each.when} ${result}`).toBeCloseTo(wanted[index], 10));
  }
}

test("the odds for mixed profiles, with aims already laid, equal a count of every draw", () => {
  const tiles = ["0-0", "1-4", "2-2", "6-5", "3-0", "6-1"];
  const [bonus, times] = [fc.integer({ min: -2, max: 2 }), fc.constantFrom(0.5, 1, 1.5, 2)];
  const shot = fc.record({
    attack: bonus,
    attackMultiplier: times,
    meleeAttack: bonus,
    modifier: bonus,
    melee: fc.boolean(),
  });
  const victim = fc.record({
    defense: bonus,
    defenseMultiplier: times,
    meleeDefense: bonus,
    weapons: fc.nat(2),
    armor: fc.nat(1),
    hits: fc.integer({ min: 1, max: 2 }),
    cover: fc.boolean(),
  });
  const property = fc.property(shot, shot, fc.boolean(), victim, (first, second, twice, target) => {
    const shots = twice ? [first, { ...first, modifier: second.modifier, melee: second.melee }] : [first];
    const measure = () => ({ distance: 1, contact: first.melee, blocked: false });
    const game = startSkirmish(
      { gray: { A: { ...first, weapons: 2 } }, white: { E: target } },
      { options: { tiles }, measure },
    );
    if (twice) game.aim("A", "E", { modifier: first.modifier });
    const attacks = shots.map(({ attack, attackMultiplier, meleeAttack, modifier, melee }) => ({
      times: attackMultiplier,
      plus: attack + modifier + (melee ? meleeAttack - target.meleeDefense : -Number(target.cover)),
    }));
    expectEnumerated(odds(game.view("gray"), "A", { ...shots.at(-1), target: "E" }), tiles, attacks, target);
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
});

test("so do those of two unlike shooters at a tank, on a double-six set", () => {
  const tank = { hits: 2, defenseMultiplier: 1.5, defense: -2, wounds: 2 };
  const game = startSkirmish({ gray: { A: { attack: 1 }, B: { attackMultiplier: 2 } }, white: { E: tank } });
  const shown = odds(game.aim("A", "E").finish("E").view("gray"), "B", { target: "E", modifier: -1 });
  expect(shown).toMatchObject({ wounds: true, cases: [{ when: null }] });
  const attacks = [
    { times: 1, plus: 1 },
    { times: 2, plus: -1 },
  ];
  expectEnumerated(shown, fullSet(6), attacks, tank);
});

test("a turn that needs a second set is counted from two sets mixed", () => {
  const options = { tiles: ["0-1", "2-5", "6-3"] };
  const game = startSkirmish({ gray: { A: {}, B: {} }, white: { D: {}, E: {} } }, { options });
  const shown = odds(game.aim("A", "D").aim("D", "A").view("gray"), "B", { target: "E" });
  expectEnumerated(shown, [...options.tiles, ...options.tiles], [{ times: 1, plus: 0 }], {});
});

test("with a preview the odds are an estimate, and the same whatever the enemy has seen", () => {
  const games = [1, 2, 3, 4].map((seed) =>
    startSkirmish({ gray: { A: {} }, white: { E: {} } }, { options: { preview: "peek" }, seed })
      .aim("A", "E")
      .choose(),
  );
  const shown = games.map((game) => odds(game.view("white"), "E", { target: "A" }));
  expect(new Set(games.map((game) => game.figure("A").aims[0].tile)).size).toBeGreaterThan(2);
  expect(shown[0].exact).toBe(false);
  for (const each of shown) expect(each).toEqual(shown[0]);
});
