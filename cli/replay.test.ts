import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS } from "../src/rules/limits.ts";
import { replay as replayText } from "../src/rules/records/replay.ts";
import { npmRun, scratchFile } from "../tests/rules/command-line.ts";

const CASES = readdirSync("tests/cases").map((name) => {
  const path = `tests/cases/${name}`;
  return { path, ...JSON.parse(readFileSync(path, "utf8")) };
});
const EXAMPLE = CASES.find(({ path }) => path.endsWith("skirmish-worked-example.json"));

function replay(paths) {
  const { status, stdout, stderr } = npmRun("replay", paths);
  expect(stderr).toBe("");
  const lines = stdout.trimEnd().split("\n");
  expect(lines).toHaveLength(paths.length);
  return { status, outputs: lines.map((line) => JSON.parse(line)) };
}

test.each(["legal", "illegal"])("every %s case gives what it expects, one line each and in order", (kind) => {
  const status = kind === "legal" ? 0 : 1;
  const cases = CASES.filter((each) => "refused" in each.expect === Boolean(status));
  const result = replay(cases.map(({ path }) => path));
  cases.forEach(({ path, expect: wanted }, index) => {
    const output = result.outputs[index];
    for (const [key, value] of Object.entries(wanted)) expect(output[key], `${path}: ${key}`).toEqual(value);
    if (status) expect(output.reason, path).toMatch(/^(?!DOMINOES)[^{}]+\.$/);
  });
  expect(result.status).toBe(status);
});

test("a file that is no record is refused at step 0 with its cause, and the others still run", () => {
  const changed = (change) => JSON.stringify({ ...EXAMPLE, ...change });
  const [first, ...others] = EXAMPLE.figures;
  const bad = [
    ["", /JSON/],
    [changed({}).slice(0, -9), /JSON/],
    ["null", /Object/],
    [changed({ format: 2 }), /format/],
    [changed({ game: "chess" }), /game/],
    [changed({ steps: undefined }), /steps/],
    [changed({ options: { set: 7 } }), /options\.set/],
    [changed({ figures: [{ ...first, hits: 0 }, ...others] }), /figures\.0\.hits/],
    [changed({ figures: [{ ...first, id: "__proto__" }, ...others] }), /reserved word/],
    [changed({ figures: [first, first, ...others] }), /Two figures have the id A/],
    [changed({ sides: ["gray"] }), /no side called white/],
    [changed({ steps: [{ do: "initiative", tiles: { gray: "six" } }] }), /steps\.0\.tiles\.gray/],
    [changed({ steps: Array(LIMITS.steps + 1).fill(0) }), /more than 200000/],
    [changed({ figures: Array(LIMITS.figures + 1).fill(0) }), /more than 2000/],
    [changed({}).padEnd(LIMITS.fileBytes + 1), /limit of 5 MB/],
    [Buffer.from(`\ufeff${changed({})}`, "utf16le"), /UTF-8/],
  ];
  const paths = [...bad.map(([content]) => scratchFile(content)), "no-such-file.json", "tests"];
  const { status, outputs } = replay([...paths, scratchFile(`\ufeff${changed({})}\r\n`)]);
  expect(outputs.pop()).toMatchObject(EXAMPLE.expect);
  const causes = [...bad.map(([, cause]) => cause), /no such file/, /directory/];
  expect(outputs).toEqual(causes.map((cause) => ({ refused: 0, reason: expect.stringMatching(cause) })));
  expect(status).toBe(1);
});

test("the record in the manual is legal", () => {
  const [, text] = readFileSync("docs/records.md", "utf8").match(/```json([^`]+)/);
  expect(replayText(text)).toMatchObject({ output: { winners: ["gray"] } });
});
