import { unzipSync, zipSync } from "fflate";
import { readdirSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, test } from "vitest";
import { damagedBytes, expectCause } from "../../../tests/rules/damage.ts";
import { isRefusal } from "../game.ts";
import { ORDERS_LIST } from "../orders/force-list.ts";
import { pickOne, seeded } from "../random.ts";
import { SKIRMISH_LIST, skirmishSetup } from "../skirmish/force-list.ts";
import { PRESETS } from "../skirmish/options.ts";
import { setupSchema } from "../skirmish/state.ts";
import { listsOfFile } from "./file.ts";
import { readForces, readLists } from "./list.ts";
import { withLooks } from "./look.ts";
import { writeForces } from "./write.ts";

const RUNS = process.env.LONG ? 5000 : 500;
const WORKBOOK = readFileSync("tests/lists/workbook.xlsx");
const TEXTS = [
  ...readdirSync("tests/lists")
    .filter((name) => /\.(csv|txt)$/.test(name))
    .map((name) => readFileSync(`tests/lists/${name}`)),
  readFileSync("docs/examples/forces.csv"),
  Buffer.from("name,side,count,value,arrives\nScout,Red,2,1,\nTank,Blue,1,5 pts,turn 3\n"),
  Buffer.from('name,side,bases,command,class,artillery,tactics\nGuard,Rome,3,Left,elite,x,"testudo, wedge"\n'),
];
const KINDS = [withLooks(SKIRMISH_LIST), withLooks(ORDERS_LIST)];

function damagedWorkbook(random) {
  if (random() < 0.3) return damagedBytes(WORKBOOK, random);
  const parts = unzipSync(WORKBOOK);
  const name = pickOne(Object.keys(parts), random);
  return zipSync({ ...parts, [name]: damagedBytes(parts[name], random) }, { level: 0 });
}

/** What is read must be fit to play with, and to export. */
function checkList(list, kind) {
  if (isRefusal(list)) return expectCause(list);
  expect(readForces(writeForces(list.rows, kind), kind).rows ?? []).toEqual(list.rows);
  if (kind === KINDS[0]) v.parse(setupSchema, skirmishSetup(list.rows, PRESETS.asWritten));
}

test.each([
  ["list.csv", RUNS, (random) => damagedBytes(pickOne(TEXTS, random), random)],
  ["list.xlsx", RUNS / 5, damagedWorkbook],
])("a damaged %s is read, or refused with a cause", async (name, runs, damaged) => {
  const outcomes = new Set();
  for (let seed = 1; seed <= runs; seed++) {
    const check = async () => {
      const sources = await listsOfFile(name, damaged(seeded(seed)));
      if (isRefusal(sources)) return expectCause(sources);
      for (const kind of KINDS) {
        for (const { list } of readLists(sources, kind)) {
          checkList(list, kind);
          outcomes.add(isRefusal(list));
        }
      }
    };
    await check().catch((error) => expect.soft(error, `seed ${seed}`).toBeUndefined());
  }
  expect(outcomes.has(false)).toBe(true);
});
