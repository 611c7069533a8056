import { DEADLY, play, SAFE, twoASide } from "../../../../tests/skirmish/headless.ts";
import { expect, test } from "vitest";
import { markingsOf } from "./markings.ts";

test("a character whose death waits for the GM is not shown with a wound left", () => {
  const table = play(twoASide({ A: { ...DEADLY, ...SAFE }, X: { wounds: 2, character: true } }));
  const prompts = { nameOf: () => "", markOf: () => "" };
  function labelAfterShot() {
    table.aim("a", "x").hold("x", "b", "y").reveal();
    return markingsOf(table.as("blue").view, prompts).get("x").label.full;
  }
  expect(labelAfterShot()).toBe("Wounded · ♥ 1/2");
  table.nextTurn();
  expect(labelAfterShot()).toBe("✕ Killed");
});
