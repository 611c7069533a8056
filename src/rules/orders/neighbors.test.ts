import fc from "fast-check";
import { expect, it } from "vitest";
import { contacts } from "./contact.ts";
import { engagement } from "./engagement.ts";
import { neighborsIn } from "./neighbors.ts";

const along = fc.integer({ min: -25, max: 25 });
const anyBase = fc.record({ x: along, y: along, width: fc.integer({ min: 1, max: 4 }), rotation: fc.nat(359) });
const anyUnit = fc.record({
  side: fc.constantFrom("red", "blue"),
  move: fc.constantFrom(0, 1, 2, 4),
  range: fc.constantFrom(0, 0, 0, 0, 0, 0, 8, 90),
  artillery: fc.boolean(),
  shelled: fc.boolean(),
  bases: fc.array(anyBase, { maxLength: 3 }),
});

function fieldOf(units) {
  return units.map(({ bases, ...unit }, index) => ({
    unit: { id: `unit ${index}`, ...unit },
    bases: bases.map((base) => ({ id: "base", scene: "map", width: 1, height: 1, rotation: 0, round: false, ...base })),
  }));
}

it("finds among a unit's neighbors what it would find in the whole field", () => {
  const agrees = (units, scale) => {
    const field = fieldOf(units);
    const neighborsOf = neighborsIn(field, scale);
    const judged = (each, others) => [engagement(each, others, scale), contacts(each, others, scale)];
    expect(field.map((each) => judged(each, neighborsOf(each.bases)))).toEqual(
      field.map((each) => judged(each, field)),
    );
  };
  const armies = fc.array(anyUnit, { minLength: 45, maxLength: 60 });
  fc.assert(fc.property(armies, fc.constantFrom(0.2, 1, 5), agrees), { seed: 17, numRuns: 30 });
});

it("gives a unit few neighbors in a large field, though one unit reaches across it", () => {
  const units = Array.from({ length: 900 }, (_, index) => ({
    move: 4,
    range: index ? 0 : 500,
    bases: [{ x: (index % 30) * 5, y: Math.floor(index / 30) * 5 }],
  }));
  const field = fieldOf(units);
  const neighbors = neighborsIn(field, 1)(field[465].bases);
  expect(neighbors).toContain(field[0]);
  expect(neighbors.length).toBeLessThan(30);
});
