import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandLine, npmRun, scratchFile } from "../tests/rules/command-line.ts";

test("the sample list prints the forecast that the manual shows", () => {
  const { status, stdout, stderr } = npmRun("forecast", ["docs/examples/forces.csv"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^Légion +\d+\.\d%/m);
  expect(readFileSync("docs/forecast.md", "utf8")).toContain(stdout);
});

test("a seed gives the same forecast for a list however it was saved, and another seed another", () => {
  const forecast = (list, seed) =>
    JSON.parse(commandLine("forecast", [scratchFile(list), "--json", "--seed", seed]).stdout);
  const list = "name,side,attackMultiplier\nA,Légion,9.5\nB,Jäger,9\n";
  const first = forecast(list, "5");
  expect(forecast(`\ufeffMy list\r\n\r\n${list.replaceAll(",", ";").replace(".", ",")}`, "5")).toEqual(first);
  expect(forecast(list, "6")).not.toEqual(first);
});

test.each([
  ["Row 2, column “count”", "name,side,count\nA,Red,many"],
  ["neither text nor an Excel workbook", Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0, 0, 1])],
  ["could be a count or a serial number", readFileSync("tests/lists/ask-serial-number.csv")],
])("a mistake prints no forecast, and says: %s", (message, list) => {
  const result = commandLine("forecast", [scratchFile(list)]);
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});

test("several files are one battle, with sides named after them", () => {
  const files = ["Armee", "Fahnlein"].map((side) => `tests/lists/one-file-a-side/${side}.csv`);
  const { stdout } = commandLine("forecast", [...files, "--json"]);
  expect(JSON.parse(stdout).sides).toMatchObject([
    { name: "Armee", figures: 7 },
    { name: "Fahnlein", figures: 7 },
  ]);
});

test.each([
  ["millions of blank lines", `name,side\n${"\n".repeat(4_999_000)}A,Red`, "too large"],
  ["millions of doubled quotes", `name,side\n"${'""'.repeat(2_400_000)}",Red`, "longer than 200"],
  ["millions of stray quotes", `name,side\n${'"a'.repeat(2_400_000)}`, "quotation mark"],
  ["millions of cells in a row", `name,side\n${"a,".repeat(2_400_000)}`, "too large"],
])("a list with %s is refused within a small heap", (_what, list, message) => {
  const args = ["--max-old-space-size=256", "--import", "tsx", "cli/main.ts", "forecast", scratchFile(list)];
  const result = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

const LESSON = "assets/scenarios/lesson.json";
const lesson = JSON.parse(readFileSync(LESSON, "utf8"));

test("a scenario is played on its map, as often as asked, with nothing on standard error", () => {
  const { status, stdout, stderr } = commandLine("forecast", [LESSON, "--games", "7", "--seed", "3", "--json"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const { kind, games, draws, sides } = JSON.parse(stdout);
  expect({ kind, games }).toEqual({ kind: "map", games: 7 });
  expect(sides[0].wins + sides[1].wins + draws).toBeCloseTo(1);
});

test.each([
  ["map.width", () => [scratchFile(JSON.stringify({ ...lesson, map: { ...lesson.map, width: -1 } }))]],
  ["by itself", () => [LESSON, "docs/examples/forces.csv"]],
  ["has no fights", () => ["docs/examples/ridge.json"]],
  ["--games must be", () => [LESSON, "--games", "0"]],
])("a scenario that cannot be forecast is refused: %s", (message, args) => {
  expect(commandLine("forecast", args())).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
