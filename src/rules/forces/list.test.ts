import "../../../tests/lang/host.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { t } from "../../foundry/text.ts";
import { PLAIN_UNIT } from "../orders/profile.ts";
import { READY_PROFILES, sparse } from "../skirmish/profile.ts";
import { chooseColumn, layOut } from "./layout.ts";
import { readForces } from "./list.ts";
import { ORDERS_LIST } from "../orders/force-list.ts";
import { sheetOfText } from "./sheet.ts";
import { SKIRMISH_LIST } from "../skirmish/force-list.ts";
import { writeForces } from "./write.ts";

const LIST = "name,side,count,attack,attackMultiplier\nRifleman,Légion,6,-1,\nCar,Jäger,,,1.5\n";
const ROWS = [
  { name: "Rifleman", side: "Légion", count: 6, profile: { attack: -1 } },
  { name: "Car", side: "Jäger", count: 1, profile: { attackMultiplier: 1.5 } },
];

const sentences = (notices) => notices.map(({ key, items = [] }) => t(key, { list: t.list(items) }));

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
    "a title with commas over semicolons": `Name:,Bob\nRound 1, table 2, Friday\n${LIST.replaceAll(",", ";").replace(".", ",")}`,
    "the bars and rule of a Markdown table": LIST.replace("\n", "\n---,:--:,---\n")
      .replace(":--:", ":---:")
      .replaceAll(",", " | "),
    "the fence of a chat message": "```csv\n" + LIST + "```",
    "full-width digits": LIST.replace("1.5", "１．５"),
    "mixed line ends": LIST.replace("\n", "\r\n").replace("-1,\n", "-1,\r"),
    "signs beside its numbers": LIST.replace(",6,", ",x6,").replace("1.5", "×1.5"),
    "an empty first column": LIST.replace(/^/gm, ","),
    "accents typed apart": LIST.normalize("NFD"),
    "a typographic minus": LIST.replace("-", "−"),
  }),
)("a list with %s reads the same", (_form, text) => {
  expect(readForces(text, SKIRMISH_LIST)).toEqual({ rows: ROWS, notices: [] });
});

test("a ready profile can be changed by other cells, sides ignore case, and unknown columns are named", () => {
  const { rows, notices } = readForces(
    "name,side,profile,armour,notes\nA,Red,Tank,3,x\nB,RED,machine gun",
    SKIRMISH_LIST,
  );
  expect(rows.map(({ side, profile }) => [side, profile])).toEqual([
    ["Red", { ...READY_PROFILES.tank, armor: 3 }],
    ["Red", READY_PROFILES.machineGun],
  ]);
  expect(sentences(notices)).toEqual(["These columns were left out: notes."]);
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
    [
      "name,side,profile\nA,Red,ninja",
      "Row 2, column “profile”: “ninja” must be one of plain, militia, veteran, machine gun, tank, hero, minion, brute, archer, caster.",
    ],
    ["name,side\nA,", "Row 2, column “side”: this cell must be filled in."],
    [`name,side\n${"A".repeat(201)},Red`, "Row 2, column “name”: the text is longer than 200"],
    ["name,side,attackMultiplier\nA,Red,1,5", "Row 2 has more cells than there are headings."],
    ['name,side\nA,Red\n"B,Red', "Row 3: a quotation mark is not closed"],
    ["name,side,defense,Defence\nA,Red", "Row 1: the column “Defence” is there twice, also as “defense”."],
    ["name,side,Attack (dice)\nA,Red,2", "Row 1: the remark in the heading “Attack (dice)” may change"],
    ["name,side,armor\nA,Red,4+", "Row 2, column “armor”: “4+” is not a number."],
    ["name,side,hits\nA,Red,2\nname,hits,side\nB,2,Blue", "Row 3 starts a table with other headings."],
    ["#,name,side\n1,A,Red\n2,B,Red\n1,C,Blue\n2,D,Blue", "the column “#” could be a count or a serial number."],
    ["No.,name,side\n3,A,Red\n1,B,Red\n2,C,Blue", "the column “No.” could be a count or a serial number."],
    ["name\nA", "its side needs a name"],
    ["", "The list is empty."],
    ["A,Red,3", "No row of headings was found."],
    ["name,side", "no rows under them"],
    ["name,side,count\nA,Red,2000\nB,Blue,1", "Row 3, column “count”: the list passes the limit of 2000"],
    [`name,side\n${sides(51)}`, "Row 52, column “side”: the list passes the limit of 50"],
    ["name,side".padEnd(5_000_001), "limit of 5 MB"],
  ].map(([text, message]) => [message, text]),
)("a mistake is named: %s", (message, text) => {
  const { refused, data } = readForces(text, SKIRMISH_LIST);
  expect(t(refused, data)).toContain(message);
});

test("an exported name that looks like a formula is text to a spreadsheet, and a negative number is a number", () => {
  const rows = ["=1+1", "+a", "-b", "@c"].map((name) => ({ name, side: name, count: 1, profile: { attack: -1 } }));
  const lines = writeForces(rows, SKIRMISH_LIST).trimEnd().split("\n").slice(1);
  expect(lines).toEqual(rows.map(({ name }) => expect.stringContaining(`"'${name}","'${name}",1,-1,`)));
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

test("a dash is none, where a blank distance is no limit", () => {
  const { rows } = readForces("name,side,weapons,hits,move,range\nCart,Red,-,-,,–", SKIRMISH_LIST);
  expect(rows[0].profile).toEqual({ weapons: 0, range: 0 });
});

test.each([
  ["name,count\nA,1\u202f200", [1200]],
  ["Number,name\n6,A\n1,B\n6,C", [6, 1, 6]],
  ["Number,name,Qty\n1,A,4\n2,B,2", [4, 2]],
  ["Unit\n4x A\n2 × B\n4x4 truck", [4, 2, 1]],
])("the counts of %j are %j", (text, counts) => {
  expect(readForces(text, SKIRMISH_LIST, { side: "Red" }).rows.map(({ count }) => count)).toEqual(counts);
});

test("totals, captions and numbers of dice do not pass in silence", () => {
  const text = "Unit,Models,Attack\nCavalry\nKnight,2,5\nPage,1,3\nTotal:,3,8";
  const { rows, notices } = readForces(text, SKIRMISH_LIST, { side: "Red" });
  expect(rows.map(({ name }) => name)).toEqual(["Cavalry", "Knight", "Page"]);
  expect(sentences(notices)).toEqual([
    expect.stringMatching(/totals.*: 5\.$/),
    expect.stringMatching(/only a name.*: 2\.$/),
    expect.stringMatching(/±3.*: Knight\.$/),
  ]);
});

test("a distance in other units than inches is not taken for inches in Orders", () => {
  const read = (heading) => readForces(`name,side,${heading}\nA,Red,15`, ORDERS_LIST);
  expect(read("Move (in)").rows[0].profile.move).toBe(15);
  expect(read("Move (cm)").refused).toBe("DOMINOES.forces.error.doubtful");
});

test("the user's choices settle what a list leaves open", () => {
  const sheet = sheetOfText("Gardes;2;1.200\nNote;voir;\nCanon;1;2.400");
  const choices = ["name", "count", "range"].reduce((made, key, place) => chooseColumn(made, place, key), {
    top: 0,
    side: " Bleu ",
    skipped: [2],
  });
  const read = (separator) => readForces(sheet, SKIRMISH_LIST, { ...choices, separator }).rows;
  expect(read("thousands")).toEqual([
    { name: "Gardes", side: "Bleu", count: 2, profile: { range: 1200 } },
    { name: "Canon", side: "Bleu", count: 1, profile: { range: 2400 } },
  ]);
  expect(read("decimals")[0].profile).toEqual({ range: 1.2 });
  expect(readForces(sheet, SKIRMISH_LIST, { ...choices, side: " " }).refused).toBe("DOMINOES.forces.error.noSide");
});

test("of two columns for one thing, the chosen one is read and the other is left out", () => {
  const sheet = sheetOfText("Unit,Model,side\nFirst squad,Rifleman,Red");
  const { place, key } = layOut(sheet, SKIRMISH_LIST.columns, {}).question;
  const nameWith = (use) => readForces(sheet, SKIRMISH_LIST, chooseColumn({}, place, use)).rows[0].name;
  expect([nameWith(key), nameWith("")]).toEqual(["Rifleman", "First squad"]);
});
