import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { isLopsided, profileSchema } from "../profile.ts";
import { deriveProfiles } from "./derive.ts";
import { averageOf, type Sheet } from "./sheet.ts";

const fighter = { hitPoints: 44, armorClass: 18, attackBonus: 7, damage: 8.5, attacks: 2, speed: 30, range: 5 };
const wizard = { hitPoints: 27, armorClass: 12, attackBonus: 7, damage: 11, attacks: 1, speed: 30, range: 120 };
const goblin = { hitPoints: 7, armorClass: 15, attackBonus: 4, damage: 5.5, attacks: 1, speed: 30, range: 80 };
const dragon = { hitPoints: 256, armorClass: 19, attackBonus: 14, damage: 26, attacks: 3, speed: 80, range: 10 };

const profiles = (sheets: Sheet[], step = 3) => deriveProfiles(sheets, step).map(({ profile }) => profile);

test("a fighter, a wizard and a goblin each get what their sheets say", () => {
  expect(profiles([fighter, wizard, goblin])).toEqual([
    { defense: 1, weapons: 2, wounds: 3, move: 30, range: 5 },
    { defense: -1, wounds: 2, move: 30, range: 120 },
    { attack: -1, move: 30, range: 80 },
  ]);
});

test("the same fighter is less beside a dragon than beside a goblin", () => {
  expect(profiles([fighter, goblin])[0]).toMatchObject({ attack: 1, defense: 1, wounds: 4 });
  const [small, large] = profiles([fighter, dragon]);
  expect(small).toEqual({ attack: -2, weapons: 2, move: 30, range: 5 });
  expect(large).toMatchObject({ attack: 1, weapons: 3, wounds: 6 });
});

test("less than half a wound's hit points cost a pip of defense", () => {
  expect(profiles([fighter, wizard, { ...goblin, hitPoints: 4 }])[2]).toMatchObject({ defense: -1 });
});

test("more goblins, whatever hit points they rolled, change nobody's profile", () => {
  const horde = [5, 6, 7, 8, 9].map((hitPoints) => ({ ...goblin, hitPoints }));
  expect(profiles([fighter, wizard, ...horde]).slice(0, 2)).toEqual(profiles([fighter, wizard, goblin]).slice(0, 2));
});

test("percentile skills are spread over a few pips", () => {
  const skills = [25, 50, 75].map((attackBonus) => ({ hitPoints: 12, attackBonus }));
  expect(profiles(skills, 1)).toEqual([{ attack: -2 }, {}, { attack: 2 }]);
});

test.for([undefined, 0, -4, NaN, Infinity])("a sheet with %s hit points is plain, and sways nobody", (hitPoints) => {
  const [odd, ...others] = deriveProfiles([{ ...dragon, hitPoints }, fighter, goblin], 3);
  expect(odd).toEqual({ profile: {}, reasons: [], lacks: "hitPoints" });
  expect(others).toEqual(deriveProfiles([fighter, goblin], 3));
});

test("a sheet that lacks an attack or an armor class keeps the rest", () => {
  const sheets = [{ hitPoints: 44, armorClass: 18 }, { ...wizard, armorClass: undefined }, goblin];
  expect(deriveProfiles(sheets, 3).map(({ lacks, profile }) => [lacks, profile.wounds])).toEqual([
    ["attack", 3],
    ["armorClass", 2],
    [undefined, undefined],
  ]);
});

test("any numbers at all give valid profiles of six wounds at most", () => {
  const number = fc.oneof(fc.integer({ min: -5, max: 300 }), fc.double());
  const sheet = fc.record(Object.fromEntries(Object.keys(fighter).map((key) => [key, number])), { requiredKeys: [] });
  const valid = (sheets: Sheet[]) =>
    profiles(sheets).every((each) => v.is(profileSchema, each) && !isLopsided(each) && (each.wounds ?? 1) <= 6);
  fc.assert(fc.property(fc.array(sheet), valid), { seed: 15 });
});

test.for([
  ["2d6 + 3", 10],
  ["d8[fire] + -1", 3.5],
  ["+1d4 + 5", 7.5],
  ["-1", -1],
  ["2d6r<3", 7],
  [4, 4],
  ["", undefined],
  ["1d6 + @mod", undefined],
  ["(1d6) * 2", undefined],
  [null, undefined],
] as const)("the average of %j is %s", ([formula, average]) => {
  expect(averageOf(formula)).toBe(average);
});
