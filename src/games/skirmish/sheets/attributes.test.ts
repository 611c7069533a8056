import { expect, test } from "vitest";
import { guessPaths, numbersIn } from "./attributes.ts";

test("numbers and dice are listed, and words, lists, documents and circles are passed over", () => {
  const system: Record<string, unknown> = {
    health: { value: 3, max: 9 },
    damage: "1d6 + 1",
    biography: "Tall",
    languages: [1, 2],
    parent: { documentName: "Actor", sort: 5 },
  };
  system.self = system;
  expect([...numbersIn(system).keys()]).toEqual(["damage", "health.value", "health.max"]);
});

test("attributes are guessed from their whole names", () => {
  const paths = ["attributes.hp.value", "attributes.hp.max", "attributes.ac.value", "details.space", "remove"];
  expect(guessPaths(paths)).toEqual({
    hitPoints: "attributes.hp.max",
    hitPointsLeft: "attributes.hp.value",
    armorClass: "attributes.ac.value",
  });
});
