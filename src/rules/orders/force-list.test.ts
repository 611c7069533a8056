import { expect, test } from "vitest";
import { chooseColumn } from "../forces/layout.ts";
import { readForces } from "../forces/list.ts";
import { withLooks } from "../forces/look.ts";
import { writeForces } from "../forces/write.ts";
import { ORDERS_LIST } from "./force-list.ts";
import { PLAIN_UNIT } from "./profile.ts";
import { TROOP_TYPES } from "./troop-types.ts";

const KIND = withLooks(ORDERS_LIST);
const read = (text: string, choices = {}) => readForces(text, KIND, { side: "Rome", ...choices });
const profiles = (text: string) => read(text).rows.map(({ profile }) => profile);

test("a type fills a unit's profile, and the row's other cells change it", () => {
  expect(profiles("name,type,move,Defence,general\nGuard,Heavy Foot,,,\nNobles,Cavalry,9,+2,x")).toEqual([
    { ...PLAIN_UNIT, ...TROOP_TYPES["heavy-foot"], type: "heavy-foot" },
    { ...PLAIN_UNIT, ...TROOP_TYPES.horse, type: "horse", move: 9, defense: 2, general: true },
  ]);
});

test("Troop type heads the types beside a name, and the names without one", () => {
  expect(read("Name,Troop type\nGuard,Pikemen").rows).toMatchObject([{ name: "Guard", profile: { type: "spears" } }]);
  expect(read("Troop type,Bases\nPikemen,2").rows).toEqual([
    { name: "Pikemen", side: "Rome", count: 2, profile: PLAIN_UNIT },
  ]);
});

test.each([
  ["Type", "Cavalry", "Infantry"],
  ["Attack", "2", "4+"],
  ["Attack (dice)", "2", "3"],
  ["General", "Caesar", "Labienus"],
])("a column %s that means something else is left out, and said to be", (heading, first, second) => {
  const { rows, notices } = read(`name,${heading}\nA,${first}\nB,${second}`);
  expect(rows.map(({ profile }) => profile)).toEqual([PLAIN_UNIT, PLAIN_UNIT]);
  expect(notices).toEqual([{ key: "DOMINOES.forces.notice.ignored", items: [heading] }]);
});

test("a column that is chosen as the type names the cell that is none", () => {
  const refusal = read("name,Type\nA,Horse\nB,Elephants", chooseColumn({}, 1, "type"));
  expect(refusal).toMatchObject({ refused: "DOMINOES.forces.error.notOneOf", data: { row: 3, value: "Elephants" } });
});

test("another game's combat factors are warned of", () => {
  expect(read("name,attack\nA,5\nB,1").notices).toEqual([{ key: "DOMINOES.forces.notice.lopsided", items: ["A"] }]);
});

test("what a unit lacks of its type survives export", () => {
  const { rows } = read("name,type,tactics,artillery,attack,size\nA,spears,none,,,1\nB,artillery,,no,0,");
  expect(rows).toMatchObject([{ profile: { tactics: [] }, size: [1, 1] }, { profile: { artillery: false } }]);
  expect(read(writeForces(rows, KIND)).rows).toEqual(rows);
});
