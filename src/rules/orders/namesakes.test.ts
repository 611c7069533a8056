import { expect, test } from "vitest";
import { battle } from "../../../tests/rules/orders.ts";
import { needsSurvey } from "./survey.ts";

test("units of one name are numbered, keep their numbers as bases join, and are recorded so", () => {
  const game = battle();
  const names = () => ["legion", "second", "third"].map((id) => game.unit(id).name);
  game.arrive("second", "red", { command: "Left", unit: "Legion" });
  game.arrive("third", "red", { command: "Reserve", unit: "Legion" });
  game.hide("second");
  game.survey();
  expect(names()).toEqual(["Legion 1", "Legion A", "Legion 2"]);

  game.arrive("more", "red", { command: "Reserve", unit: "Legion" });
  game.world.hidden.clear();
  game.survey();
  expect(names()).toEqual(["Legion 1", "Legion 3", "Legion 2"]);
  expect(game.unit("third").bases).toEqual(["third", "more"]);
  expect(needsSurvey(game.state, game.world)).toBe(false);
  expect(JSON.stringify(game.record())).toContain("Legion 3");

  game.undo();
  expect(names()).toEqual(["Legion 1", "Legion 3", "Legion 2"]);
});
