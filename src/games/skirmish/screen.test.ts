import { play, twoASide } from "../../../tests/skirmish/headless.ts";
import { expect, test } from "vitest";
import { warningsOf } from "./on-entry.ts";
import { skirmishScreen } from "./screen.ts";
import { nameOf, situationText } from "./wording.ts";

const WALL = [1000, 500, 1000, 900];
const SHORT = { A: { move: 2, range: 3 } };

const warnings = (table, user) => table.entries.at(-1).events.flatMap((event) => warningsOf(event, table.as(user)));
const lastStep = (table, user) => skirmishScreen.describe(table.entries.at(-1), table.as(user));

test("as written, a long move and a long shot are warned of", () => {
  const table = play(twoASide(SHORT));
  table.send({ do: "move", figure: "a", distance: 3.04 });
  expect(warnings(table, "red")).toEqual(["A has moved 3 in, and its move is 2 in."]);
  expect(warnings(table.aim("a", "x"), "red")).toEqual(["X is out of range of A."]);
});

test("when they are enforced, the refusals name the figures", () => {
  const table = play(twoASide(SHORT), { options: { strict: true }, walls: [WALL] });
  const aim = (figure, target) => table.refusal({ do: "aim", figure, target, aims: 0 }, "red");
  expect(aim("b", "y")).toBe("A wall stands between B and Y.");
  expect(aim("a", "x")).toBe("X is out of range of A.");
});

test("a step is described by what its sender asked for", () => {
  const table = play(twoASide(), { options: { autoReveal: true } });
  expect(lastStep(table.aim("a", "x"), "blue")).toBe("A's aim at X");
  expect(lastStep(table.send({ do: "cover", figure: "x", cover: true }), "red")).toBe("the change to X's cover");
  expect(lastStep(table.hold("x", "b", "y"), "red")).toBe("Y holding fire, and the reveal");
});

test("of a hidden figure its enemies learn only its aims, and never its name or range", () => {
  const table = play(twoASide({ A: { hidden: true }, X: { range: 1 } }));
  table.send({ do: "move", figure: "a", distance: 1 });
  expect(["red", "gm", "blue"].map((user) => lastStep(table, user))).toEqual(["A's move", "A's move", undefined]);
  expect(situationText(table.as("blue"))).toBe("Red to act. Play waits on a figure that you cannot see.");
  expect(lastStep(table.aim("a", "x"), "blue")).toBe("Unseen enemy's aim at X");
  table.aim("x", "a", {}, "blue");
  expect(warnings(table, "gm")).toEqual(["A is out of range of X."]);
  expect(warnings(table, "blue")).toEqual([]);
});

test("a figure whose token has gone keeps its name, or its secret", () => {
  const table = play(twoASide({ A: { hidden: true } }));
  for (const id of ["a", "x"]) table.combat.combatants.get(id).token = null;
  table.send({ do: "upkeep", deleted: ["a", "x"] });
  const names = (user) => ["a", "x"].map((id) => nameOf(table.as(user), id));
  expect(names("blue")).toEqual(["Unseen enemy", "X"]);
  expect(names("red")).toEqual(["A", "X"]);
  expect(names("gm")).toEqual(["A", "X"]);
});
