import { expect, it } from "vitest";
import type { Area } from "../geometry/areas.ts";
import { Entrance } from "./entrance.ts";

const LANE: Area = { id: "lane", kind: "entry", shapes: [{ type: "rectangle", x: 0, y: 0, width: 300, height: 100 }] };
const OUTSIDE = { x: 950, y: 950, width: 100, height: 100 };

function arrivals(wallAt: number): number[] {
  const walls = [{ a: { x: wallAt, y: 0 }, b: { x: wallAt, y: 100 } }];
  const entrance = new Entrance([]);
  return [1, 2, 3].map(() => entrance.admit(OUTSIDE, [LANE], walls).x);
}

it("puts a reserve astride a wall only when no other spot is left", () => {
  expect(arrivals(160)).toEqual([50, 250, 150]);
});

it("puts a reserve beside a wall", () => {
  expect(arrivals(100)).toEqual([150, 50, 250]);
});
