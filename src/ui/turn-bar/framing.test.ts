import { expect, test } from "vitest";
import { framing } from "./framing.ts";

const SCREEN = { width: 1400, height: 800 };
const CLEAR = { left: 0, top: 0, right: 1000, bottom: 700 };
/** Scene and screen coordinates agree. */
const CAMERA = { x: 700, y: 400, scale: 1 };

const frame = (left, top, right, bottom) => framing({ left, top, right, bottom }, CAMERA, CLEAR, SCREEN);

test("what is in view, however near the edge, moves nothing", () => {
  expect(frame(0, 0, 1000, 700)).toBeNull();
});

test("what is under the sidebar or the bar is brought just clear of it, at the same zoom", () => {
  expect(frame(1100, 300, 1200, 400)).toEqual({ x: 980, y: 400, scale: 1 });
  expect(frame(300, 650, 400, 750)).toEqual({ x: 700, y: 530, scale: 1 });
});

test("figures too far apart are fitted by zooming out", () => {
  const { x, scale } = frame(0, 300, 1680, 400);
  expect([0, 1680].map((edge) => 700 + (edge - x) * scale)).toEqual([80, 920]);
});

test("a screen with no room is left alone", () => {
  expect(framing({ left: 200, top: 0, right: 300, bottom: 9 }, CAMERA, { ...CLEAR, right: 100 }, SCREEN)).toBeNull();
});
