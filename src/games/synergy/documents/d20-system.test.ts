import { screenOf } from "../../../../tests/synergy/host.ts";
import { expect, test } from "vitest";
import { bagsInOrder, firstOptions, presetsInOrder } from "./d20-system.ts";

test.each([
  ["dnd5e", "d20", ["exact-d20", "double-9-d20", "2d6"]],
  ["pf2e", "d20", ["exact-d20", "double-9-d20", "2d6"]],
  ["swade", "written", ["2d6", "double-9-3d6", "double-9-d20"]],
])("under %s the rules that are offered first are %s", (system, preset, bags) => {
  screenOf("gm");
  game.system.id = system;
  expect(presetsInOrder()[0]).toEqual([preset, firstOptions()]);
  expect(bagsInOrder().slice(0, 3)).toEqual(bags);
});
