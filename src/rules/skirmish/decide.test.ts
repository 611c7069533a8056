import { expect, test } from "vitest";
import { startSkirmish } from "../../../tests/rules/skirmish.ts";
import { skirmish } from "./game.ts";
import { turnsPlayed } from "./state.ts";

const FORCES = { gray: { A: {}, B: {} }, white: { D: {}, E: {} } };
const DEADLY = { attack: 9, defense: 9 };

test("only the picked figure moves, a forced one does not, and the GM can override both", () => {
  const game = startSkirmish(FORCES).send({ do: "move", figure: "A", distance: 1 }, "gray");
  expect(game.ask({ do: "move", figure: "B", distance: 1 }, "gray")).toBe("otherActing");
  const move = { do: "move", figure: "E", distance: 1 };
  expect(game.aim("A", "E").ask(move, "white")).toBe("forcedMove");
  expect(game.ask({ ...move, force: true }, "white")).toBe("gmOnly");
  expect(game.ask({ ...move, force: true })).toBeNull();
});

test.each([
  [{ do: "finish", figure: "A" }, "notYourSide"],
  [{ do: "concede", side: "gray" }, "notYourSide"],
  [{ do: "finish", figure: "E" }, "otherSide"],
  [{ do: "overrule", figure: "A", status: "killed" }, "gmOnly"],
  [{ do: "end", winners: ["white"] }, "gmOnly"],
])("White's %j is refused: %s", (command, refusal) => {
  expect(startSkirmish(FORCES).ask(command, "white")).toBe(refusal);
});

test("a double click aims one weapon, and several targets act in the order of the aims", () => {
  const game = startSkirmish({ ...FORCES, gray: { A: { weapons: 2 } } }).aim("A", "E");
  expect(game.ask({ do: "aim", figure: "A", aims: 0, target: "E" })).toBe("stale");
  expect(game.aim("A", "D").view()).toMatchObject({ acting: { figure: "E" }, waiting: ["D"] });
});

test.each([
  [{ distance: 11, contact: false, blocked: false }, "range"],
  [{ distance: 5, contact: false, blocked: true }, "sight"],
])("an aim over %j warns of %s, or is refused in a strict game", (measure, warning) => {
  const start = (strict) =>
    startSkirmish({ ...FORCES, gray: { A: { range: 10 } } }, { options: { strict }, measure: () => measure });
  expect(start(false).aim("A", "E").last.events).toContainEqual(expect.objectContaining({ warnings: [warning] }));
  expect(start(true).ask({ do: "aim", figure: "A", aims: 0, target: "E" }, "gray")).toBe(warning);
});

test("cover lasts until the figure moves, and cannot be taken under fire", () => {
  const game = startSkirmish(FORCES).send({ do: "cover", figure: "A", cover: true }, "gray");
  expect(game.figure("A").cover).toBe(true);
  expect(game.send({ do: "move", figure: "A", distance: 1 }).figure("A").cover).toBe(false);
  expect(game.aim("A", "E").ask({ do: "cover", figure: "E", cover: true }, "white")).toBe("coverUnderFire");
});

test("a side that holds skips its quiet figures in their turn, but is asked when one comes under fire", () => {
  const game = startSkirmish(FORCES).send({ do: "hold", side: "white", hold: true }, "white");
  expect(game.figure("D").acted).toBe(false);
  game.finish("A");
  expect([game.figure("D").acted, game.figure("E").acted]).toEqual([true, false]);
  expect(game.aim("B", "E").view().acting).toMatchObject({ figure: "E", forced: true, aimsLeft: 1 });
});

test("allies cannot aim at each other, and win together", () => {
  const teams = { gray: "north", red: "north" };
  const game = startSkirmish({ gray: { A: DEADLY }, white: { E: {} }, red: { R: {} } }, { teams });
  expect(game.ask({ do: "aim", figure: "A", aims: 0, target: "R" })).toBe("friend");
  game.aim("A", "E").finish("E").finish("R").send({ do: "reveal" });
  expect(game.view().ending).toEqual({ winners: ["gray", "red"], why: "fire" });
});

test("a character's death waits for the GM, who may overrule it even after the end", () => {
  const game = startSkirmish(
    { gray: { A: DEADLY }, white: { E: { character: true } } },
    { options: { confirm: true } },
  );
  game.aim("A", "E").finish("E").send({ do: "reveal" });
  expect(game.ask({ do: "initiative" })).toBe("confirmFirst");
  expect(game.send({ do: "confirm", figure: "E" }).view().phase).toBe("over");
  expect(game.send({ do: "overrule", figure: "E", result: "pinned" }).view().phase).toBe("initiative");
  expect(game.figure("E").status).toBe("pinned");
});

test("a turn limit draws the game, and a concession loses it", () => {
  const game = startSkirmish({ gray: { A: {} }, white: { E: {} } }, { options: { turnLimit: 1, autoReveal: true } });
  expect(game.finish("A").finish("E").view().ending).toEqual({ winners: [], why: "limit" });
  const conceded = startSkirmish(FORCES).send({ do: "concede", side: "gray" }, "gray");
  expect(conceded.view().ending).toEqual({ winners: ["white"], why: "concede" });
});

test("the tracker's round is the turn, from its draw", () => {
  const game = startSkirmish({ gray: { A: {} }, white: { E: {} } });
  expect(skirmish.tracker(game.last.state)).toEqual({ round: 1, acted: [] });
  game.finish("A").finish("E").send({ do: "reveal" });
  expect(skirmish.tracker(game.last.state)).toEqual({ round: 1, acted: ["A", "E"] });
  expect(skirmish.tracker(game.send({ do: "initiative" }).last.state)).toEqual({ round: 2, acted: [] });
});

test("a turn counts as played once it is revealed", () => {
  const game = startSkirmish({ gray: { A: {} }, white: { E: {} } });
  expect(turnsPlayed(game.finish("A").finish("E").last.state)).toBe(0);
  expect(turnsPlayed(game.send({ do: "reveal" }).last.state)).toBe(1);
  expect(turnsPlayed(game.send({ do: "initiative" }).last.state)).toBe(1);
});

test.each([
  [{ do: "overrule", figure: "E", status: "standing" }, "E", "unhurt"],
  [{ do: "overrule", figure: "E", status: "pinned" }, "E", "pinned"],
  [{ do: "upkeep", defeated: ["A"] }, "A", "killed"],
])("after a reveal, %j changes the result that is shown and told", (command, figure, result) => {
  const game = startSkirmish({ ...FORCES, gray: { A: DEADLY, B: {} } });
  game.aim("A", "E").aim("E", "A").finish("B").finish("D").send({ do: "reveal" });
  expect(game.send(command).figure(figure).result).toBe(result);
  expect(game.last.events).toContainEqual({ type: "result", figure, result });
});

test("a side cannot lose its name", () => {
  const side = { id: "gray", name: " ", color: "#808080", users: [] };
  expect(startSkirmish(FORCES).ask({ do: "side", side })).toBe("blankName");
});
