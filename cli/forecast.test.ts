import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { npmRun, scratchFile } from "../tests/rules/command-line.ts";

test("the sample list prints the forecast that the manual shows", () => {
  const { status, stdout, stderr } = npmRun("forecast", ["docs/examples/forces.csv"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^Légion +\d+\.\d%/m);
  expect(readFileSync("docs/forecast.md", "utf8")).toContain(stdout);
});

test("a seed gives the same forecast for a list however it was saved, and another seed another", () => {
  const forecast = (list, seed) => JSON.parse(npmRun("forecast", [scratchFile(list), "--json", "--seed", seed]).stdout);
  const list = "name,side,attackMultiplier\nA,Légion,9.5\nB,Jäger,9\n";
  const first = forecast(list, "5");
  expect(forecast(`\ufeffMy list\r\n\r\n${list.replaceAll(",", ";").replace(".", ",")}`, "5")).toEqual(first);
  expect(forecast(list, "6")).not.toEqual(first);
});

test.each([
  ["Row 2, column “count”", "name,side,count\nA,Red,many"],
  ["CSV UTF-8", Buffer.from("name,side\nA,Légion", "latin1")],
])("a mistake prints no forecast, and says: %s", (message, list) => {
  const result = npmRun("forecast", [scratchFile(list)]);
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});
