import * as v from "valibot";
import { expect, test } from "vitest";
import { invalid } from "./invalid.ts";
import { nameSchema, wholeSchema } from "./limits.ts";

const schema = v.object({
  options: v.object({ turnLimit: v.optional(wholeSchema(1, 99)) }),
  name: v.optional(nameSchema),
  note: v.optional(v.pipe(v.string(), v.nonEmpty("DOMINOES.own"))),
});

test.each([
  [{ options: { turnLimit: 2.5 } }, "whole", { field: "turn limit", value: "2.5" }],
  [{ options: { turnLimit: 0 } }, "least", { field: "turn limit", limit: "1" }],
  [{ options: { turnLimit: 100 } }, "most", { limit: "99" }],
  [{ options: { turnLimit: "six" } }, "number", { field: "turn limit" }],
  [{ options: {}, name: "x".repeat(201) }, "long", { field: "name", limit: "200" }],
  [{}, "missing", { field: "options" }],
  [7, "value", { value: "7" }],
])("%j is refused in plain words", (input, kind, data) => {
  expect(invalid(v.safeParse(schema, input).issues)).toMatchObject({ refused: `DOMINOES.invalid.${kind}`, data });
});

test("a schema may name its own text", () => {
  expect(invalid(v.safeParse(schema, { options: {}, note: "" }).issues).refused).toBe("DOMINOES.own");
});
