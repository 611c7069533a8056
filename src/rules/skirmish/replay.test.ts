import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { replaySkirmish } from "./replay.ts";

test.each(readdirSync("tests/cases").filter((name) => name.startsWith("skirmish")))("%s", (name) => {
  const record = JSON.parse(readFileSync(`tests/cases/${name}`, "utf8"));
  const result = replaySkirmish(record);
  const output = result.output ?? { refused: result.step };
  for (const [key, value] of Object.entries(record.expect)) expect(output[key], key).toEqual(value);
});
