import { expect, test } from "vitest";
import { startSkirmish } from "../../../tests/rules/skirmish.ts";
import { LIMITS } from "../limits.ts";
import { identityOf } from "./memory.ts";
import { admit, survey } from "./survey.ts";

const FORCES = { gray: { A: { attack: 9, defense: 9 }, B: {} }, white: { D: {}, E: { name: "Eve" } } };
const seat = (id) => ({ id, name: id, color: "#808080", users: ["amy"] });
const latecomer = (id, side, more = {}) => ({ figure: { id, side, profile: {}, ...more }, side: seat(side) });

/** The map with the four figures on it. A change of null deletes one. */
function map(changes = {}, latecomers = []) {
  const ids = ["A", "B", "D", "E", ...latecomers.map(({ figure }) => figure.id)];
  const present = ids.filter((id) => changes[id] !== null);
  return { present: present.map((id) => ({ id, hidden: false, defeated: false, ...changes[id] })), latecomers };
}

/** One command is enough, whatever has changed. */
function follow(game, facts) {
  game.send(survey(game.last.state, facts));
  expect(survey(game.last.state, facts)).toBeNull();
  return game.last.state;
}

test("a game that agrees with the map owes nothing, and knows from the start who is hidden", () => {
  const game = startSkirmish({ ...FORCES, white: { D: {}, E: { hidden: true } } });
  expect(survey(game.last.state, map({ E: { hidden: true } }))).toBeNull();
  expect(["D", "E"].map((id) => identityOf(game.last.state, id).hidden)).toEqual([false, true]);
});

test("a token that is hidden and then deleted stays hidden, through an undo too", () => {
  const game = startSkirmish(FORCES).finish("A");
  follow(game, map({ E: { hidden: true } }));
  expect(game.last.steps).toEqual([]);
  expect(identityOf(follow(game, map({ E: null })), "E").hidden).toBe(true);
  game.undo().undo().undo();
  expect(identityOf(follow(game, map({ E: null })), "E").hidden).toBe(true);
});

test("a figure is remembered by its latest name", () => {
  const game = startSkirmish(FORCES);
  follow(game, map({ E: { name: "Stranger" } }));
  expect(identityOf(game.undo().last.state, "E").name).toBe("Stranger");
});

test("a saved game that never noted who is hidden takes all for hidden, until it has read the map", () => {
  const { hidden: _hidden, ...state } = startSkirmish(FORCES).last.state;
  expect(identityOf(state, "A").hidden).toBe(true);
  expect(survey(state, map({ E: null }))).toEqual({ do: "upkeep", deleted: ["E"], hidden: ["E"] });
});

test("a deleted corpse keeps its name and its death", () => {
  const game = startSkirmish(FORCES).aim("A", "E").finish("E").finish("B").finish("D").send({ do: "reveal" });
  const state = follow(game, map({ E: null }));
  expect(state.removed).toEqual([{ id: "E", side: "white", name: "Eve", killed: true }]);
  expect(identityOf(state, "E")).toEqual({ name: "Eve", side: "white", hidden: false });
});

test("latecomers bring their new side in one upkeep, which undo passes over and the record tells without its users", () => {
  const game = startSkirmish(FORCES);
  const state = follow(game, map({ L: { hidden: true } }, [latecomer("L", "red"), latecomer("M", "red")]));
  expect(state).toMatchObject({ hidden: ["L"], sides: [{}, {}, { id: "red", users: ["amy"] }] });
  expect(game.last).toMatchObject({ undo: "upkeep", steps: [{ do: "upkeep", sides: [{ id: "red", users: [] }] }] });
});

test("a latecomer for whom there is no room keeps nobody else out", () => {
  const game = startSkirmish(FORCES);
  const strangers = Array.from({ length: LIMITS.sides - 1 }, (_, index) => latecomer(`L${index}`, `side${index}`));
  const facts = map({}, [...strangers, latecomer("C", "gray")]);
  const state = follow(game, facts);
  expect(state.figures.at(-1).id).toBe("C");
  expect(admit(state, facts).refused).toEqual({ figures: [], sides: [strangers.at(-1).figure.id] });

  const crowd = Array.from({ length: LIMITS.figures - 3 }, (_, index) => latecomer(`N${index}`, "gray"));
  expect(admit(startSkirmish(FORCES).last.state, map({}, crowd)).refused.figures).toEqual([crowd.at(-1).figure.id]);
});

test("a finished game keeps its figures, and still notes who is hidden", () => {
  const game = startSkirmish(FORCES).send({ do: "end", winners: [] });
  const facts = map({ A: null, B: { defeated: true }, E: { hidden: true } }, [latecomer("L", "gray")]);
  expect(survey(game.last.state, facts)).toEqual({ do: "upkeep", hidden: ["E"] });
});

test("an automatic reveal that a deletion set off waits for a click once it is taken back", () => {
  const game = startSkirmish(FORCES, { options: { autoReveal: true } })
    .finish("A")
    .finish("D")
    .finish("B");
  expect(follow(game, map({ E: null })).stage).toBe("between");
  expect(follow(game.undo(), { ...map({ E: null }), undone: true }).stage).toBe("reveal");
  expect(game.last.undo).toBe("upkeep");
});
