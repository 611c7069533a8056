import { expect, test } from "vitest";
import { placeBeside } from "./placement.ts";

const AREA = { x: 0, y: 0, width: 1000, height: 600 };
const CARDS = { width: 400, height: 100 };
const figure = (x: number, y: number) => ({ x, y, width: 30, height: 30 });

test("the cards go below a fight, or above one at the foot of the screen", () => {
  expect(placeBeside([figure(300, 100), figure(670, 100)], CARDS, AREA)).toMatchObject({ x: 300, y: 152 });
  expect(placeBeside([figure(300, 540), figure(670, 540)], CARDS, AREA)).toMatchObject({ x: 300, y: 418 });
});

test("they stay on the screen when the fight is off it", () => {
  expect(placeBeside([figure(-900, 2000)], CARDS, AREA)).toMatchObject({ x: 0, y: 500 });
});
