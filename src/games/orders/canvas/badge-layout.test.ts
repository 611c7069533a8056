import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { gap } from "../../../rules/geometry/base.ts";
import { BadgeLayout } from "./badge-layout.ts";

vi.mock("../../../foundry/encounter/displace.ts", () => ({}));

const MARK = { width: 18, height: 18 };
const base = (x, y, rotation = 0) => ({ x, y, rotation, width: 100, height: 50, round: false });

it("puts a badge behind its unit, at the same size on the screen at any zoom", () => {
  const unit = [base(0, 0, 180), base(100, 0, 180)];
  for (const zoom of [0.25, 1, 3]) {
    const spot = new BadgeLayout(unit, zoom).place(unit, MARK, 40);
    expect([spot.x, (spot.y - 25) * zoom, spot.width * zoom]).toEqual([50, 12, 18].map((each) => expect.closeTo(each)));
  }
});

it("goes to the flank when a second rank stands behind, even one in the air", () => {
  const front = base(0, 0);
  const spot = new BadgeLayout([front, { ...base(0, -50), elevation: 900 }], 1).place([front], MARK, 40);
  expect(spot).toMatchObject({ x: 62, y: 0, anchor: { x: 50, y: 0 } });
});

it("tells when a base has come onto a badge, until that base leaves again", () => {
  const [unit, passing] = [[base(0, 0)], [base(10, -65, 30)]];
  const layout = new BadgeLayout(unit, 1);
  const spot = layout.place(unit, MARK, 40);
  layout.add(passing);
  expect(layout.isCovered(spot)).toBe(true);
  layout.remove(passing);
  expect(layout.isCovered(spot)).toBe(false);
});

it("finds no place for a unit that is hemmed in", () => {
  const block = [-100, 0, 100].flatMap((x) => [-50, 0, 50].map((y) => base(x, y)));
  expect(new BadgeLayout(block, 1).place([block[4]], MARK, 40)).toBeUndefined();
});

it("covers no base and no other badge, however the units stand", () => {
  const at = fc.integer({ min: -300, max: 300 });
  const bases = fc.array(fc.tuple(at, at, fc.nat(359)), { minLength: 2, maxLength: 24 });
  const property = fc.property(bases, fc.constantFrom(0.2, 0.6, 2), (places, zoom) => {
    const all = places.map((place) => base(...place));
    const layout = new BadgeLayout(all, zoom);
    const spots = all.flatMap((each) => layout.place([each], MARK, 200) ?? []);
    expect(spots.length).toBeGreaterThan(0);
    const covers = (spot) => [...all, ...spots].some((other) => other !== spot && gap(spot, other) === 0);
    expect(spots.filter(covers)).toEqual([]);
  });
  fc.assert(property, { seed: 12, numRuns: 40 });
});
