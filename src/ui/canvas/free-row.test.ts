import { expect, test } from "vitest";
import { freeRow } from "./free-row.ts";

test("a label steps up or down until it covers no other", () => {
  const size = { width: 40, height: 10 };
  const taken = [{ left: 0, top: 90, right: 100, bottom: 115 }];
  expect(freeRow({ x: 50, y: 100 }, size, 10, taken)).toBe(120);
  expect(freeRow({ x: 50, y: 100 }, size, -10, taken)).toBe(80);
  expect(freeRow({ x: 200, y: 100 }, size, 10, taken)).toBe(100);
});
