import { expect, test } from "vitest";
import { gatherFigures, namer } from "./names.ts";

test.each([
  [["MG 34", "MG 42"], 2],
  [["Rifleman 1", "Rifleman 2", "Rifleman 3"], 1],
  [["MG 34 1", "MG 34 2", "MG 42"], 2],
  [["Tiger 1", "Tiger 3", "Tiger"], 3],
])("%j are exported as %i rows, and come back under the same names", (names, count) => {
  const rows = gatherFigures(names.map((name) => ({ name, side: "Red", count: 1, profile: {} })));
  const unique = namer(new Set());
  expect(rows).toHaveLength(count);
  expect(rows.flatMap((row) => Array.from({ length: row.count }, () => unique(row.name, row.count > 1)))).toEqual(
    names,
  );
});
