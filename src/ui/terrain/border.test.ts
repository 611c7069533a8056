import { expect, test } from "vitest";
import { distance } from "../../rules/geometry/base.ts";
import { borderOf } from "./border.ts";

const box = (x, y, width, height, hole = false) => ({ type: "rectangle", x, y, width, height, hole });
const lengthOf = (...shapes) =>
  borderOf({ shapes }, { shapes: [box(0, 0, 1000, 1000)] }).reduce((sum, [a, b]) => sum + distance(a, b), 0);

test("shapes that overlap share one border", () => {
  expect(lengthOf(box(100, 100, 200, 200), box(200, 200, 200, 200))).toBeCloseTo(1200);
});

test("a river is outlined on the map alone, and neither across its bridge nor round it", () => {
  const river = box(400, -100, 100, 1200);
  expect(lengthOf(river)).toBeCloseTo(2000);
  expect(lengthOf(river, box(350, 400, 200, 50, true))).toBeCloseTo(2000 - 2 * 50 + 2 * 100);
});
