import fc from "fast-check";
import { expect, test } from "vitest";
import { placeBeside } from "./beside.ts";

const SCREEN = { left: 0, top: 0, right: 1018, bottom: 620 };
const CARD = { width: 300, height: 160 };
const box = (left: number, top: number, size: number) => ({ left, top, right: left + size, bottom: top + size });

test("the card is on the side away from the shooter", () => {
  const target = box(500, 300, 30);
  expect(placeBeside(target, CARD, SCREEN, { x: 100, y: 300 }).x).toBeGreaterThan(target.right);
  expect(placeBeside(target, CARD, SCREEN, { x: 900, y: 300 }).x).toBeLessThan(target.left);
});

test("it never covers its target, and stays on the screen beside one that is there", () => {
  const targets = fc.tuple(fc.nat(1000), fc.nat(600), fc.integer({ min: 10, max: 900 }));
  const property = fc.property(targets, ([left, top, size]) => {
    const target = box(left, top, size);
    const { x, y } = placeBeside(target, CARD, SCREEN);
    const [right, bottom] = [x + CARD.width, y + CARD.height];
    expect(x >= target.right || right <= left || y >= target.bottom || bottom <= top).toBe(true);
    if (size < 300) expect(x >= 0 && y >= 0 && right <= SCREEN.right && bottom <= SCREEN.bottom).toBe(true);
  });
  fc.assert(property, { seed: 3 });
});
