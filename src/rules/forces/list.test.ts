import fc from "fast-check";
import { expect, test } from "vitest";
import { say } from "../../../cli/input.ts";
import { PLAIN_UNIT } from "../orders/profile.ts";
import { READY_PROFILES, sparse } from "../skirmish/profile.ts";
import { readForces, writeForces } from "./list.ts";
import { ORDERS_LIST } from "./orders-list.ts";
import { SKIRMISH_LIST } from "./skirmish-list.ts";

const LIST = "name,side,count,attack,attackMultiplier\nRifleman,Légion,6,-1,\nCar,Jäger,,,1.5\n";
const ROWS = [
  { name: "Rifleman", side: "Légion", count: 6, profile: { attack: -1 } },
  { name: "Car", side: "Jäger", count: 1, profile: { attackMultiplier: 1.5 } },
];

test.each(
  Object.entries({
    commas: LIST,
    "semicolons and decimal commas": LIST.replaceAll(",", ";").replace(".", ","),
    "a quoted decimal comma": LIST.replace("1.5", '"1,5"'),
    "pasted cells": LIST.replaceAll(",", "\t"),
    "a byte order mark and Windows line ends": `\ufeff${LIST.replaceAll("\n", "\r\n")}`,
    "other headings": LIST.replace(/.*/, " NAME ,Side,Qty,Attack (pips),Attack ×"),
    "blank rows": LIST.replaceAll("\n", "\n\n,,,,\n"),
    "a title": `sep=,\nBattle of the bridge; 1914\n\n${LIST}`,
    "an empty first column": LIST.replace(/^/gm, ","),
    "accents typed apart": LIST.normalize("NFD"),
    "a typographic minus": LIST.replace("-", "−"),
  }),
)("a list with %s reads the same", (_form, text) => {
  expect(readForces(text, SKIRMISH_LIST)).toEqual({ rows: ROWS, ignored: [] });
});

test("a ready profile can be changed by other cells, sides ignore case, and unknown columns are named", () => {
  const { rows, ignored } = readForces(
    "name,side,profile,armour,notes\nA,Red,Tank,3,x\nB,RED,machine gun",
    SKIRMISH_LIST,
  );
  expect(rows.map(({ side, profile }) => [side, profile])).toEqual([
    ["Red", { ...READY_PROFILES.tank, armor: 3 }],
    ["Red", READY_PROFILES.machineGun],
  ]);
  expect(ignored).toEqual(["notes"]);
});

test("an Orders list reads classes, artillery and tactics, and survives export", () => {
  const text = 'name,side,bases,class,artillery,tactics\nGuard,Rome,3,Elite,X,"Testudo, wedge"';
  const { rows } = readForces(text, ORDERS_LIST);
  const profile = { ...PLAIN_UNIT, class: "superior", artillery: true, tactics: ["testudo", "wedge"] };
  expect(rows).toEqual([{ name: "Guard", side: "Rome", count: 3, profile }]);
  expect(readForces(writeForces(rows, ORDERS_LIST), ORDERS_LIST).rows).toEqual(rows);
});

const sides = (count) => Array.from({ length: count }, (_, side) => `A,${side}`).join("\n");

test.each(
  [
    ["Title\n\nname,side,Hits\nA,Red,1\n\nB,Red,two", "Row 6, column “Hits”: “two” is not a number."],
    ["name,side,hits\nA,Red,0", "Row 2, column “hits”: “0” must be at least 1."],
    ["name,side,armor\nA,Red,21", "Row 2, column “armor”: “21” must be at most 20."],
    ["name,side,count\nA,Red,1.5", "Row 2, column “count”: “1.5” must be a whole number."],
    ["name,side,range\nA,Red,1e999", "Row 2, column “range”: “1e999” is not a number."],
    ["name,side,range\nA,Red,1.200", "Row 2, column “range”: “1.200” could be thousands or decimals."],
    ["name,side,profile\nA,Red,ninja", "Row 2, column “profile”: “ninja” must be one of plain, militia,"],
    ["name,side\nA,", "Row 2, column “side”: this cell must be filled in."],
    [`name,side\n${"A".repeat(201)},Red`, "Row 2, column “name”: the text is longer than 200"],
    ["name,side,attackMultiplier\nA,Red,1,5", "Row 2 has more cells than there are headings."],
    ['name,side\nA,Red\n"B,Red', "Row 3: a quotation mark is not closed"],
    ["name,side,defense,Defence\nA,Red", "Row 1: the column “Defence” is there twice."],
    ["A,Red,3", "No row of headings was found."],
    ["name,side", "no rows under them"],
    ["name,side,count\nA,Red,2000\nB,Blue,1", "Row 3, column “count”: the list passes the limit of 2000"],
    [`name,side\n${sides(51)}`, "Row 52, column “side”: the list passes the limit of 50"],
    ["name,side".padEnd(5_000_001), "limit of 5 MB"],
  ].map(([text, message]) => [message, text]),
)("a mistake is named: %s", (message, text) => {
  const { refused, data } = readForces(text, SKIRMISH_LIST);
  expect(say(refused, data)).toContain(message);
});

test("an exported name that looks like a formula is text to a spreadsheet, and a negative number is a number", () => {
  const rows = ["=1+1", "+a", "-b", "@c"].map((name) => ({ name, side: name, count: 1, profile: { attack: -1 } }));
  const lines = writeForces(rows, SKIRMISH_LIST).trimEnd().split("\n").slice(1);
  expect(lines).toEqual(rows.map(({ name }) => expect.stringContaining(`'${name},'${name},1,-1,`)));
});

test("what is exported reads back the same", () => {
  const name = fc.string({ unit: fc.constantFrom(..."=+-@'\",;|<b>.é"), minLength: 1 });
  const thousandths = (min, max) => fc.integer({ min, max }).map((value) => value / 1000);
  const profile = fc.record({ attack: thousandths(-3000, 3000), range: thousandths(0, 99_000) }, { requiredKeys: [] });
  const row = fc.record({ name, side: name, count: fc.integer({ min: 1, max: 99 }), profile: profile.map(sparse) });
  const property = fc.property(fc.array(row, { minLength: 1 }), (rows) => {
    expect(readForces(writeForces(rows, SKIRMISH_LIST), SKIRMISH_LIST).rows).toEqual(rows);
  });
  fc.assert(property, { seed: 1 });
});
