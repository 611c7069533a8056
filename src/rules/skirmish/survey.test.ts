import { expect, test } from "vitest";
import { startSkirmish } from "../../../tests/rules/skirmish.ts";
import { LIMITS } from "../limits.ts";
import { skirmish } from "./game.ts";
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
  expect(game.last.undo).toBe("upkeep");
  expect(game.last.steps.map(skirmish.recordStep)).toMatchObject([{ do: "upkeep", sides: [{ id: "red", users: [] }] }]);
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

const at = (x) => ({ x, y: 50, width: 100, height: 100 });
const startPlaces = () => ({ A: at(50), B: at(150), D: at(250), E: at(350) });
const mapOf = (places) => map(Object.fromEntries(Object.entries(places).map(([id, place]) => [id, { place }])));

test("a token that is moved freely is noted in a step that undo passes over, and that tells nothing", () => {
  const places = startPlaces();
  const game = startSkirmish(FORCES, { places });
  expect(survey(game.last.state, mapOf(places))).toBeNull();
  follow(game, mapOf({ ...places, E: at(900) }));
  expect(game.last).toMatchObject({ undo: "upkeep", events: [], steps: [{ do: "place", places: { E: at(900) } }] });
  expect(game.ask({ do: "place", places: { A: at(1) } }, "gray")).toBe("gmOnly");
});

test("a drag is one command, and its undo none more", () => {
  const places = startPlaces();
  const game = startSkirmish(FORCES, { places });
  for (const x of [500, 600]) {
    places.A = at(x);
    expect(survey(game.last.state, mapOf(places))).toBeNull();
    game.send({ do: "move", figure: "A", distance: 5, path: [at(50), { x: 200.4, y: 300 }, at(x)] }, "gray");
    expect(game.last.steps).toEqual([{ do: "move", figure: "A", distance: 5, via: [{ x: 200, y: 300 }], to: at(x) }]);
  }
  expect(game.undo().figure("A").place).toEqual(at(500));
  places.E = at(700);
  game.send({ do: "move", figure: "E", distance: 1, force: true }).undo();
  expect(survey(game.last.state, { ...mapOf(places), undone: true })).toBeNull();
});

test("a figure that was put elsewhere while it was free to move is noted before it acts", () => {
  const places = startPlaces();
  const game = startSkirmish(FORCES, { places });
  Object.assign(places, { A: at(500), B: at(600) });
  expect(game.aim("A", "E").last.steps[0]).toEqual({ do: "place", places: { A: at(500) } });
  expect(survey(game.last.state, mapOf(places))).toEqual({ do: "place", places: { B: at(600) } });
});

test("a latecomer brings its place, and a game that began with no map notes none", () => {
  const game = startSkirmish(FORCES, { places: startPlaces() });
  follow(game, map({}, [latecomer("L", "white", { place: at(800) })]));
  expect(game.figure("L").place).toEqual(at(800));
  expect(survey(startSkirmish(FORCES).last.state, mapOf(startPlaces()))).toBeNull();
});

test("namesakes are numbered as they come into the open, and keep their numbers through a deletion and an undo", () => {
  const game = startSkirmish(FORCES).finish("A");
  const names = (state) => ["B", "D", "E", "L"].map((id) => identityOf(state, id).name);
  const scout = { name: "Scout" };
  const late = [latecomer("L", "white", scout)];
  const ambush = map({ B: scout, D: { ...scout, hidden: true }, E: scout });
  expect(names(follow(game, ambush))).toEqual(["Scout 1", "Scout A", "Scout 2", undefined]);
  const later = map({ B: scout, D: scout, E: null, L: scout }, late);
  expect(names(follow(game, later))).toEqual(["Scout 1", "Scout 3", "Scout 2", "Scout 4"]);
  game.undo().undo().undo();
  expect(names(follow(game, later))).toEqual(["Scout 1", "Scout 3", "Scout 2", "Scout 4"]);
});
