import { expect, test } from "vitest";
import { scenarioJsonSchema, SCHEMA_FILE } from "./scenario-schema.ts";

test("the manual's JSON schema is the one that scenario files are read by", async () => {
  await expect(scenarioJsonSchema()).toMatchFileSnapshot(`../docs/${SCHEMA_FILE}`);
});
