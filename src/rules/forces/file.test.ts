import { strToU8, unzipSync, zipSync, strFromU8 } from "fflate";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { listsOfFile } from "./file.ts";
import { readLists } from "./list.ts";
import { SKIRMISH_LIST } from "../skirmish/force-list.ts";

const CLEAN = [
  ["Piquier", "Armée", 4, { meleeAttack: 1, move: 6, range: 1 }],
  ["Arbalétrier", "Armée", 2, { attack: 1, move: 4, range: 24 }],
  ["Bombarde", "Armée", 1, { meleeAttack: -2, attackMultiplier: 1.5, wounds: 2, move: 2, range: 36 }],
  ["Söldner", "Fähnlein", 5, { move: 6, range: 18 }],
  ["Ritter", "Fähnlein", 2, { attack: 1, meleeAttack: 2, wounds: 2, move: 10, range: 1 }],
].map(([name, side, count, profile]) => ({ name, side, count, profile }));

const SHEET = "xl/worksheets/sheet1.xml";
const sample = (path) => readFileSync(`tests/lists/${path}`);

async function read(path, bytes = sample(path)) {
  return readLists(await listsOfFile(basename(path), bytes), SKIRMISH_LIST).map(({ list }) => list);
}

/** The sample workbook, after `edit` has changed the text of its parts. */
function workbook(edit) {
  const parts = Object.fromEntries(
    Object.entries(unzipSync(sample("workbook.xlsx"))).map(([name, part]) => [name, strFromU8(part)]),
  );
  edit(parts);
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, strToU8(part)])), { level: 1 });
}

test.each(readdirSync("tests/lists").filter((name) => name.includes(".") && !name.startsWith("ask-")))(
  "%s gives the forces of the clean list",
  async (name) => expect(await read(name)).toEqual([{ rows: CLEAN, notices: [] }]),
);

test("a file with no side column is the side of its name", async () => {
  const lists = [...(await read("one-file-a-side/Armee.csv")), ...(await read("one-file-a-side/Fahnlein.csv"))];
  const sides = { Armée: "Armee", Fähnlein: "Fahnlein" };
  expect(lists.flatMap(({ rows }) => rows)).toEqual(CLEAN.map((row) => ({ ...row, side: sides[row.side] })));
});

test("a column of serial numbers is asked about", async () => {
  expect(await read("ask-serial-number.csv")).toEqual([
    { refused: "DOMINOES.forces.error.serial", data: { row: 1, column: "Number" } },
  ]);
});

test("the dashes and quotation marks of Windows-1252 are kept", async () => {
  const [{ rows }] = await read(
    "Red.csv",
    Buffer.from("name,move,range\nKing\x92s men of the line,6\x94,\x96\n", "latin1"),
  );
  expect(rows).toEqual([{ name: "King’s men of the line", side: "Red", count: 1, profile: { move: 6, range: 0 } }]);
});

test("a workbook's sheets name the sides, and a sheet of notes is set aside", async () => {
  const bytes = workbook((parts) => {
    parts[SHEET] = parts[SHEET].replace(/<c r="B\d".*?<\/c>/g, "");
    for (const [name, xml] of Object.entries({
      Blue: parts[SHEET],
      Notes: parts[SHEET].replace(/<row r="3".*<\/row>/, ""),
    })) {
      parts[`xl/worksheets/${name}.xml`] = xml;
      parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(
        /(<sheet [^>]*>)(.*)<\/sheets>/,
        (_, first, rest) => `${first}${rest}${first.replace('"Sheet"', `"${name}"`).replace("rId1", name)}</sheets>`,
      );
      parts["xl/_rels/workbook.xml.rels"] = parts["xl/_rels/workbook.xml.rels"].replace(
        /<Relationship [^>]*sheet1[^>]*>/,
        (first) => first + first.replace("sheet1", name).replace("rId1", name),
      );
    }
  });
  const lists = await read("club.xlsx", bytes);
  expect(lists.map(({ rows, notices }) => rows[0]?.side ?? notices[0].key)).toEqual([
    "Sheet",
    "Blue",
    "DOMINOES.forces.notice.aside",
  ]);
});

test.each([
  ["a stray cell in its far corner", "tooWide", '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'],
  ["a vast part", "unpacked", " ".repeat(21_000_000)],
  ["a damaged sheet", "notList", '<row r="1"><c r="A1"><v>1</v></c></row>'],
])("a workbook with %s is refused", async (_what, key, added) => {
  const bytes = workbook((parts) => {
    parts[SHEET] = parts[SHEET].replace("</sheetData>", `${added}</sheetData>`);
  });
  expect((await listsOfFile("list.xlsx", bytes)).refused).toBe(`DOMINOES.forces.error.${key}`);
});
