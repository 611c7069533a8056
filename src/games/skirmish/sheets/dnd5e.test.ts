import { expect, test } from "vitest";
import { dnd5eSheet } from "./dnd5e.ts";

const inFeet = (length: number, units: unknown) => (units === "m" ? length / 0.3 : length);

function item(name: string, type: string, formula: string, system = {}, activity = {}) {
  const labels = { toHit: "+5", damages: [{ formula }] };
  const contents = [{ type: "attack", activation: { type: "action" }, labels, ...activity }];
  return { name, type, system: { activities: { contents }, ...system } };
}

const feature = (identifier: string, system = {}) => ({ type: "feat", identifier, system });
const read = (...items: unknown[]) => dnd5eSheet({ items: { contents: items } }, inFeet);
const sword = item("Sword", "weapon", "1d8 + 3", { range: { value: null, reach: 5, units: "ft" } });

test("armor class, hit points and the faster of walking and flying", () => {
  const attributes = {
    ac: { value: 17 },
    hp: { value: 3, max: 40, effectiveMax: 45 },
    movement: { walk: 6, fly: 18, swim: 30, units: "m" },
  };
  expect(dnd5eSheet({ system: { attributes } }, inFeet)).toEqual({ armorClass: 17, hitPoints: 45, speed: 60 });
});

test("the best attack is one that can be made every turn", () => {
  const sheet = read(
    item("Guiding Bolt", "spell", "4d6", { level: 1 }),
    item("Breath", "feat", "12d6", {}, { uses: { max: 1 } }),
    item("Acid", "consumable", "4d6"),
    item("Tail", "feat", "4d6", {}, { activation: { type: "legendary" } }),
    sword,
  );
  expect(sheet).toMatchObject({ weapon: "Sword", attackBonus: 5, damage: 7.5, attacks: 1, range: 5 });
});

test("a bow has its normal range, and is preferred to a sword that is no better", () => {
  const bow = item("Bow", "weapon", "1d8 + 3", { range: { value: 150, long: 600 } }, { range: { value: 600 } });
  expect(read(sword, bow)).toMatchObject({ weapon: "Bow", range: 150 });
});

test("a cantrip with a save counts, but is not repeated by Extra Attack", () => {
  const save = { type: "save", save: { dc: { value: 15 } }, range: { value: 60, units: "ft" } };
  const flame = item("Flame", "spell", "2d8", { level: 0 }, save);
  expect(read(sword, flame)).toMatchObject({ weapon: "Flame", attackBonus: 7, damage: 9, attacks: 1, range: 60 });
  expect(read(sword, flame, feature("extra-attack"))).toMatchObject({ weapon: "Sword", attacks: 2 });
});

test("a fighter's further attacks, under either edition's rules", () => {
  expect(read(sword, feature("extra-attack"), feature("two-extra-attacks")).attacks).toBe(3);
  expect(read(sword, feature("extra-attack"), feature("fighter", { levels: 20 })).attacks).toBe(4);
});

test.for([
  ["<p>It roars. Then it makes three attacks: one with its horn and two with its hooves.</p>", 3],
  ["The [[lookup @name]] makes one [[/item .abc]] attack and three @UUID[Item.x]{Claw} attacks.", 4],
  ["It makes three Fist attacks or two Rock attacks.", 3],
  ["Er greift mehrmals an.", 2],
] as const)("Multiattack: %s", ([value, attacks]) => {
  expect(read(sword, feature("multiattack", { description: { value } })).attacks).toBe(attacks);
});

test.for([null, {}, { system: { attributes: { hp: 7, ac: { value: "high" } } }, items: [null, { system: 3 }] }])(
  "nothing is read from %j",
  (actor) => {
    expect(dnd5eSheet(actor, inFeet)).toEqual({});
  },
);
