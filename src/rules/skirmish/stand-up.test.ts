import { expect, test } from "vitest";
import { startSkirmish } from "../../../tests/rules/skirmish.ts";

const PINNED = { pinned: true };
const FORCES = { gray: { A: {}, B: {} }, white: { D: {}, G: PINNED } };

test("a pinned figure under fire stands up in the same command, which one undo takes back", () => {
  const game = startSkirmish(FORCES).aim("A", "G");
  expect(game.last).toMatchObject({
    undo: "open",
    steps: [{ do: "aim" }, { figure: "A" }, { do: "act", figure: "G" }],
  });
  expect(game.figure("G")).toMatchObject({ status: "standing", acted: true, sideways: [{ tile: null }] });
  expect(game.view().side).toBe("gray");
  expect(game.undo().figure("G")).toMatchObject({ status: "pinned", acted: false });
  expect(game.view().pickable).toEqual(["A", "B"]);
});

test("a side chooses when a pinned figure spends its go, until it has no other", () => {
  const game = startSkirmish(FORCES).finish("A");
  expect(game.view().pickable).toEqual(["D", "G"]);
  expect(game.finish("D").finish("B").view().phase).toBe("reveal");
  expect(game.figure("G").status).toBe("standing");
});

test("each one that stands up spends one go of its side", () => {
  const game = startSkirmish({ gray: { A: {}, B: {} }, white: { G: PINNED, H: PINNED } }).finish("A");
  expect(["G", "H"].map((id) => game.figure(id).status)).toEqual(["standing", "pinned"]);
  expect(game.view().side).toBe("gray");
});

test("with a hand, its player still chooses the tile that it defends with", () => {
  const game = startSkirmish({ gray: { A: {} }, white: { G: PINNED, D: {} } }, { options: { preview: "hand" } });
  game.choose();
  if (game.view().side === "white") game.finish("D");
  const [choice] = game.aim("A", "G").view().choices;
  game.send({ do: "choose", ...choice, tile: choice.tiles[0] });
  expect(game.view().choices).toMatchObject([{ purpose: "sideways", figure: "G" }]);
  expect(game.choose().figure("G")).toMatchObject({ status: "standing", acted: true });
});
