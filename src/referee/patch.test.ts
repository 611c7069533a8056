import fc from "fast-check";
import { expect, test } from "vitest";
import { difference, patched } from "./patch.ts";

const plain = (value: unknown) => JSON.parse(JSON.stringify(value));
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { depthSize: "small" },
    fc.constantFrom(null, true, 0, 1, "", "length"),
    fc.array(tie("json"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("a", "b", "0", "length"), tie("json"), { noNullPrototype: true }),
  ),
}));

test("the difference of two values, stored as JSON, turns the first into the second and leaves the first alone", () => {
  fc.assert(
    fc.property(json, json, (from, to) => {
      const before = plain(from);
      expect(patched(from, plain(difference(from, to)))).toEqual(to);
      expect(from).toEqual(before);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a patch holds only what changed, and the result shares the rest", () => {
  const from = { figures: [{ id: "a" }, { id: "b" }] };
  const patch = difference(from, { figures: [{ id: "a" }, { id: "b", acted: true }] });
  expect(patch).toEqual([[["figures", 1, "acted"], true]]);
  expect((patched(from, patch) as typeof from).figures[0]).toBe(from.figures[0]);
});

test("a patch for another shape is damage", () => {
  expect(() => patched({}, [[["figures", 0, "id"], "a"]])).toThrow(/nothing at figures/);
});
