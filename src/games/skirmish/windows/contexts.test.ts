import { DEADLY, play, SAFE, twoASide, words } from "../../../../tests/skirmish/headless.ts";
import { describe, expect, test } from "vitest";
import { aimAt, holdFire, select } from "../controls.ts";
import { intentOf, uiStateOf } from "../ui-state.ts";
import { barContext } from "./bar-context.ts";
import { profilesContext, profileText } from "./profile-context.ts";
import { trackerRows } from "./tracker-rows.ts";
import { umpireContext } from "./umpire-context.ts";

const bar = (table, user, drawer = null) => barContext(table.as(user), drawer);
const targets = (table, user) => bar(table, user, "targets").activation.targets;
const names = (buttons) => buttons.map(({ name }) => name);

describe("the bar", () => {
  test("offers figures to the side to move alone, and targets nearest first", () => {
    const table = play(twoASide({ B: { at: [12, 6], move: 4 } }));
    expect(bar(table, "blue").activation).toBeNull();
    expect(names(bar(table, "red", "figures").activation.pickable)).toEqual(["A", "B"]);
    select(table.as("red"), "b");
    expect(bar(table, "red").activation).toMatchObject({ moveLeft: "4 in", likely: [{ label: "Aim at Y" }] });
    expect(targets(table, "red")).toMatchObject({
      rows: [
        { name: "Y", range: "Melee" },
        { name: "X", range: "3.1 in" },
      ],
    });
  });

  test("counts a figure's weapons down, and then turns to its targets in order", () => {
    const table = play(twoASide({ A: { weapons: 3 } }));
    expect(bar(table.aim("a", "x"), "red").why).toBe("A may aim again. Weapons left: 2.");
    expect(bar(table.aim("a", "x"), "red")).toMatchObject({
      why: "A may aim again. Weapons left: 1.",
      activation: { finish: "Done" },
    });
    expect(bar(table.aim("a", "y").hold("x"), "blue").why).toBe("Y is under fire from A: may shoot, may not move.");
  });

  test("cuts a long list until it is asked for whole", () => {
    const many = Object.fromEntries(Array.from({ length: 25 }, (_, i) => [`B${i}`, { at: [i, 0] }]));
    const table = play({ Red: { A: { at: [13, 8] } }, Blue: many });
    expect(targets(table, "red")).toMatchObject({ more: true, rows: { length: 24 } });
    uiStateOf(table.as("red")).listedWhole = true;
    expect(targets(table, "red")).toMatchObject({ more: false, rows: { length: 25 } });
  });

  test("lists legal targets first, with the chance to kill and the aims on each", () => {
    const table = play(twoASide({ B: DEADLY, X: { at: [15, 2] } }), { walls: [[1000, 600, 1000, 900]] });
    table.aim("a", "x").hold("x");
    expect(targets(table, "red").rows).toMatchObject([
      { name: "X", warning: undefined, chance: "100% to kill", aims: 1 },
      { name: "Y", warning: "Behind a wall", aims: 0 },
    ]);
  });

  test("offers to return fire ahead of a nearer enemy, unless the shot would be refused", () => {
    const likely = (changes, options) => {
      const table = play(twoASide({ B: { at: [12, 2] }, ...changes }), { options });
      return bar(table.aim("a", "x"), "blue").activation.likely.map(({ id, label }) => [id, label]);
    };
    expect(likely({}, {})).toEqual([["a", "Return fire"]]);
    expect(likely({ X: { range: 2 } }, {})).toEqual([["a", "Return fire"]]);
    expect(likely({ X: { range: 2 } }, { strict: true })).toEqual([["b", "Aim at B"]]);
    expect(likely({ A: { hidden: true } }, {})).toEqual([["a", "Return fire at the unseen enemy"]]);
  });

  test("names no hidden attacker", () => {
    const table = play(twoASide({ A: { hidden: true } })).aim("a", "x");
    expect(bar(table, "gm").why).toContain("X is under fire from A:");
    expect(bar(table, "blue").why).toContain("X is under fire from an unseen enemy:");
  });

  test("a side that holds is still asked when it comes under fire", () => {
    const table = play(twoASide());
    expect(bar(table, "red").activation.mayHold).toBe("red");
    table.send({ do: "hold", side: "red", hold: true }, "red");
    expect(bar(table, "blue").headline).toBe("Blue to act");
    expect(bar(table.aim("x", "b"), "red")).toMatchObject({
      why: expect.stringContaining("B is under fire"),
      sides: [{ mayStopHolding: true }, { mayStopHolding: false }],
    });
    expect(bar(table.aim("b", "x").hold("y"), "red").headline).toBe("Every figure has acted");
  });

  test("allies cannot aim at each other, and win together", () => {
    const forces = {
      Red: { A: { at: [7, 2], ...DEADLY, ...SAFE } },
      Blue: { B: { at: [7, 6], ...SAFE } },
      Green: { X: { at: [13, 2] }, Y: { at: [13, 6] } },
    };
    const table = play(forces, { teams: { Blue: "red" } });
    expect(names(targets(table, "red").rows)).toEqual(["X", "Y"]);
    expect(bar(table.aim("a", "x"), "gm").why).toContain("X is under fire");
    expect(bar(table.hold("x", "b"), "gm")).toMatchObject({
      headline: "Green to act",
      why: expect.stringContaining("Pick a figure"),
    });
    expect(names(targets(table.hold("y").reveal().nextTurn(), "red").rows)).toEqual(["Y"]);
    expect(bar(table.aim("a", "y").hold("y", "b").reveal(), "blue").headline).toBe("Victory for Red and Blue");
  });

  test("a player may undo their own step, and not the enemy's", () => {
    const table = play(twoASide()).aim("a", "x", {}, "red");
    expect(bar(table, "red")).toMatchObject({ undo: { enabled: true, entry: 2 } });
    expect(bar(table, "blue")).toMatchObject({ undo: { enabled: false, entry: null } });
  });

  test("a peeked tile is shown to its owner, and to a GM who is neither seated nor in a player's view", () => {
    const options = { preview: "peek", tiles: ["1-0", "2-1", "3-1", "6-2"] };
    const table = play(twoASide(), { options }).aim("a", "x", {}, "red");
    const tiles = (user) => bar(table, user).choices.flatMap((choice) => choice.tiles);
    const [defense, attack] = tiles("red")[0].tile.split("-");
    expect(tiles("red").map(({ label }) => label)).toEqual([
      `Defend ${defense}, attack ${attack}`,
      `Defend ${attack}, attack ${defense}`,
    ]);
    expect(bar(table, "blue")).toMatchObject({ headline: "Red to choose a tile", choices: [], chooseFor: null });
    expect(tiles("gm")).toHaveLength(2);
    table.settings.playerView = true;
    expect(tiles("gm")).toEqual([]);
    table.settings.playerView = false;
    table.send({ do: "side", side: { id: "blue", name: "Blue", color: "#808080", users: ["gm"] } });
    expect(bar(table, "gm")).toMatchObject({ choices: [], chooseFor: "Red" });
    intentOf(table.as("gm")).looking = true;
    expect(tiles("gm")).toHaveLength(2);
  });

  test("only the GM is asked to confirm a character's death", () => {
    const table = play(twoASide({ A: DEADLY, X: { character: true } }), { options: { confirm: true } });
    table.aim("a", "x").hold("x", "b", "y").reveal();
    expect(names(bar(table, "gm").doomed)).toEqual(["X"]);
    expect(bar(table, "red")).toMatchObject({ doomed: [], next: null });
  });
});

describe("a modifier and Override", () => {
  test("go with the aim that they were meant for, and no further", async () => {
    const table = play(twoASide({ A: { weapons: 2, range: 1 } }), { options: { strict: true } });
    const gm = table.as("gm");
    select(gm, "a");
    Object.assign(intentOf(gm), { modifier: 2, override: true });
    expect(await aimAt(gm, "x")).toBe(true);
    expect(gm.view.figures[0].aims).toMatchObject([{ modifier: 2 }]);
    expect(intentOf(gm)).toMatchObject({ modifier: 0, override: false });
    expect(await aimAt(gm, "x")).toBe(false);
  });

  test("do not pass to another figure, side or game", () => {
    const gm = play(twoASide()).as("gm");
    select(gm, "a");
    intentOf(gm).modifier = 2;
    expect(intentOf(play(twoASide()).as("gm")).modifier).toBe(0);
    expect(intentOf(gm).modifier).toBe(2);
    select(gm, "b");
    expect(intentOf(gm).modifier).toBe(0);
    Object.assign(intentOf(gm), { modifier: 2, override: true });
    holdFire(gm);
    select(gm, "x");
    expect(intentOf(gm)).toMatchObject({ modifier: 0, override: false });
  });
});

test("a tracker row says whom a figure aims at, until the reveal", async () => {
  const table = play(twoASide({ A: { weapons: 2 }, X: SAFE, Y: SAFE }));
  table.aim("a", "x").aim("a", "y");
  expect(words(await trackerRows(table.as("blue")))).toMatch(/Red Acted Aims at X, Y Red Blue Under fire Blue Under/);
  table.hold("x", "y", "b").reveal();
  expect(words(await trackerRows(table.as("blue")))).toMatch(/next turn\. Red Red Blue Blue$/);
});

test("the umpire overrules a result where one lies on the table, and otherwise a state", () => {
  const table = play(twoASide({ A: DEADLY })).aim("a", "x", { modifier: 1 / 3 });
  const sides = () => umpireContext(table.as("gm"), false).sides;
  expect(sides()[0].figures[0]).toMatchObject({ profile: "+20/+0", aims: [{ target: "X", modifier: 0.33 }] });
  table.hold("x", "b", "y").reveal();
  const rows = sides()[1].figures.map(({ field, states }) => [field, states.find(({ chosen }) => chosen).label]);
  expect(rows).toEqual([
    ["result", "Killed"],
    ["status", "Standing"],
  ]);
});

describe("profiles", () => {
  test.each([
    [{ move: 4 }, ""],
    [{ defense: 1, attack: 1, range: 9 }, "Veteran"],
    [{ attack: 1 / 3 }, "+0.33/+0"],
    [{ defense: -2, armor: 1 }, "+0/−2…"],
    [{ wounds: 7, range: 6 }, "Wounds 7"],
    [{ meleeAttack: 1, meleeDefense: 1 }, "Melee attack +1…"],
  ])("%j is called %j", (profile, text) => expect(profileText(profile)).toBe(text));

  test("a field in which tokens differ, or that has no limit, is left empty", () => {
    const context = profilesContext(["A", "B"], [{ attack: 4, armor: 1 }, { armor: 1 }], false);
    const field = (id) => context.fields.find((each) => each.id === id);
    expect(context).toMatchObject({ names: "A and B", lopsided: true });
    expect(["attack", "armor", "move"].map(field).map(({ value, placeholder }) => [value, placeholder])).toEqual([
      [undefined, "mixed"],
      [1, undefined],
      [undefined, "any"],
    ]);
  });
});
