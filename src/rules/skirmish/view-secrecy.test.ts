import { expect, test } from "vitest";
import { startSkirmish } from "../../../tests/rules/skirmish.ts";
import { upright } from "../tiles/tile.ts";
import { skirmish } from "./game.ts";

const FORCES = { gray: { A: {}, B: {} }, white: { D: {}, E: {} } };

/** Every tile written anywhere in a value, but for the draw for the first move, which is public. */
function tilesIn(value) {
  const text = JSON.stringify(value, (key, part) => (key === "draws" ? [] : part));
  return [...new Set(text.match(/\d+-\d+/g)?.map(upright))].sort();
}

test("a blind tile has no value in the state, its events, its steps or the GM's view until the reveal", () => {
  const game = startSkirmish(FORCES);
  for (const [figure, target] of ["AE", "EB", "BD"]) {
    expect(tilesIn([game.aim(figure, target).last, game.view(), skirmish.stacks(game.last.state).places])).toEqual([]);
  }
  expect(tilesIn([game.finish("D").last, game.view()])).toEqual([]);
  expect(tilesIn(game.send({ do: "reveal" }).view("onlooker"))).toHaveLength(4);
});

test("a peeked tile is shown to its side and the GM alone, and no event tells it", () => {
  const game = startSkirmish(FORCES, { options: { preview: "peek" } });
  for (const step of [() => game.aim("A", "E"), () => game.choose()]) {
    step();
    expect(tilesIn(game.view("gray"))).toHaveLength(1);
    expect(tilesIn(game.view("gm"))).toEqual(tilesIn(game.view("gray")));
    expect(tilesIn([game.view("white"), game.view("onlooker"), game.last.events])).toEqual([]);
  }
  expect(game.figure("A", "white").aims).toMatchObject([{ target: "E", tile: null, previewed: true }]);
});

test("a hand, and the tile chosen from it for the first move, are hidden from the enemy", () => {
  const game = startSkirmish(FORCES, { options: { preview: "hand", hand: 4 } });
  const [gray, white] = game.view().sides.map(({ hand }) => hand.toSorted());
  const before = game.view("white").sides;
  game.send({ do: "choose", side: "gray", slot: 0, tile: gray[0] }, "gray");
  expect(game.view("white").sides).toEqual(before);
  expect(before.map(({ handSize }) => handSize)).toEqual([4, 4]);
  expect(tilesIn(game.view("white"))).toEqual(white);
  expect(tilesIn([game.view("onlooker"), game.last.events])).toEqual([]);
});

test("undoing a blind aim is open to its player, and gives back the go and the place to move back to", () => {
  const game = startSkirmish(FORCES).send({ do: "move", figure: "A", from: { x: 10, y: 20 }, distance: 5 });
  const before = game.view("gray");
  expect(game.aim("A", "E").last.undo).toBe("open");
  expect(game.view().acting).toMatchObject({ figure: "E", forced: true });
  expect(game.undo().view("gray")).toEqual(before);
  expect(before.acting).toMatchObject({ figure: "A", moved: 5, from: { x: 10, y: 20 } });
});

test("an undone peek stays with its figure, face up, and is the tile that it lays next", () => {
  const game = startSkirmish(FORCES, { options: { preview: "peek" } }).aim("A", "E");
  const [tile] = tilesIn(game.view());
  expect(game.last.undo).toBe("seen");
  expect(game.undo().figure("A", "white")).toMatchObject({ aims: [], kept: [{ faceUp: true }] });
  expect(tilesIn(game.aim("A", "D").choose().view("white"))).toEqual([tile]);
});

test("an undone reveal brings the fallen back, and is no way to draw again", () => {
  const game = startSkirmish({ gray: { A: { attack: 9 } }, white: { E: {} } })
    .aim("A", "E")
    .aim("E", "A");
  const revealed = game.send({ do: "reveal" }).last;
  expect(revealed).toMatchObject({ undo: "seen", state: { ending: { why: "fire" } } });
  expect(game.undo().view()).toMatchObject({ phase: "reveal", ending: null });
  expect(game.figure("E", "onlooker")).toMatchObject({ status: "standing", aims: [{ faceUp: true }] });
  expect(game.send({ do: "reveal" }).last.events).toEqual(revealed.events);
});

test("an undone choice puts its tile back in the hand, unseen", () => {
  const game = startSkirmish(FORCES, { options: { preview: "hand" } }).choose();
  const { side, pickable, targets } = game.view();
  const hand = tilesIn(game.aim(pickable[0], targets[0]).view(side).sides);
  expect(tilesIn(game.choose().view(side).sides)).toHaveLength(hand.length - 1);
  expect(tilesIn(game.undo().view(side).sides)).toEqual(hand);
  expect(tilesIn(game.view("onlooker"))).toEqual([]);
});

test("nobody can undo the draw for the first move", () => {
  const game = startSkirmish({ gray: { A: {} }, white: { E: {} } })
    .finish("A")
    .finish("E");
  expect(game.send({ do: "reveal" }).send({ do: "initiative" }).last.undo).toBe("never");
});

const AMBUSH = { gray: { A: { range: 1 }, B: { range: 1 } }, white: { D: {}, Sniper: { hidden: true } } };
const FAR = { options: { strict: true }, measure: () => ({ distance: 30, contact: false, blocked: false }) };

test("the enemy's view neither lists nor counts a hidden figure, even while it acts", () => {
  const game = startSkirmish(AMBUSH);
  expect(JSON.stringify(game.view("gray"))).not.toContain("Sniper");
  expect(game.view("gray").sides[1]).toMatchObject({ living: 1, unacted: 1 });
  expect(game.finish("A").view("gray").pickable).toEqual(["D"]);
  game.send({ do: "move", figure: "Sniper", distance: 1, from: { x: 10, y: 20 } });
  expect(JSON.stringify(game.view("gray"))).not.toContain("Sniper");
  for (const viewer of ["white", "gm"]) expect(game.view(viewer).acting).toMatchObject({ figure: "Sniper" });
});

test("a player aims at a hidden figure only to return its fire, and no refusal tells its range", () => {
  const game = startSkirmish(AMBUSH, FAR);
  expect(game.ask({ do: "aim", figure: "A", aims: 0, target: "Sniper" }, "gray")).toBe("unseen");
  game.finish("A").aim("Sniper", "B");
  expect(game.view("gray").acting).toMatchObject({ figure: "B", unseen: ["Sniper"] });
  expect(game.ask({ do: "aim", figure: "B", aims: 0, target: "Sniper" }, "gray")).toBeNull();
});

test("a GM with a seat sees only that side's hand, and may still act for the other", () => {
  const game = startSkirmish(FORCES, { options: { preview: "hand", hand: 4 } });
  const { hand } = game.view().sides[1];
  game.send({ do: "side", side: { id: "gray", name: "gray", color: "#808080", users: ["gm"] } });
  expect(tilesIn(game.view("gm"))).toEqual(game.view().sides[0].hand.toSorted());
  expect(game.ask({ do: "choose", side: "white", slot: 0, tile: hand[0] })).toBeNull();
});

test("a hidden figure's place and name are in no enemy's view, even once it has been deleted", () => {
  const game = startSkirmish(AMBUSH, { places: { Sniper: { x: 4321, y: 1, width: 100, height: 100 } } });
  expect(game.figure("Sniper", "white").place.x).toBe(4321);
  expect(JSON.stringify(game.view("gray"))).not.toContain("4321");
  game.send({ do: "upkeep", deleted: ["Sniper", "B"] });
  expect(Object.keys(game.view("gray").identities).sort()).toEqual(["A", "B", "D"]);
  expect(game.view("white").identities.Sniper).toEqual({ side: "white", hidden: true });
});

test("one who plays as a side has that side's view and rights, wherever they sit", () => {
  const { state } = startSkirmish(AMBUSH).last;
  const by = { id: "white", gm: false, sides: ["gray"] };
  const refusal = (command) => skirmish.decide(state, { turn: 1, ...command }, { by }).refused;
  expect(skirmish.view(state, by)).toEqual(skirmish.view(state, { id: "gray", gm: false }));
  expect(refusal({ do: "aim", figure: "A", aims: 0, target: "Sniper" })).toMatch(/unseen$/);
  expect(refusal({ do: "concede", side: "white" })).toMatch(/notYourSide$/);
});
