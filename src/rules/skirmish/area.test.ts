import { expect, test } from "vitest";
import { startSkirmish } from "../../../tests/rules/skirmish.ts";
import { readForces } from "../forces/list.ts";
import { rulerOf } from "../geometry/ruler.ts";
import { seeded } from "../random.ts";
import { SKIRMISH_LIST, skirmishSetup } from "./force-list.ts";
import { forecast } from "./forecast.ts";
import { skirmish } from "./game.ts";
import { opponent } from "./opponent.ts";
import { PRESETS } from "./options.ts";

/** All stand on one line, so many units along it. */
const ALONG = { Mage: 0, Lone: 8, Near: 19, Center: 20, Friend: 21, Edge: 22, Walled: 21, Lurker: 20, Far: 23 };

function start(mage = {}, options = {}) {
  const measure = (from, to) => ({
    distance: Math.abs(ALONG[from] - ALONG[to]),
    contact: false,
    blocked: to === "Walled",
  });
  const white = { Lone: {}, Edge: {}, Near: {}, Center: {}, Walled: {}, Lurker: { hidden: true }, Far: {} };
  return startSkirmish({ gray: { Mage: { area: 2, ...mage }, Friend: {} }, white }, { measure, options });
}

const targetsOf = (game) => game.figure("Mage").aims.map(({ target }) => target);

test("an area takes one aim at each enemy in it, but at no friend, and at none that is hidden or behind a wall", () => {
  const game = start().aim("Mage", "Center", { modifier: 1 });
  expect(game.figure("Mage").aims).toMatchObject(["Center", "Near", "Edge"].map((target) => ({ target, modifier: 1 })));
  expect(game.view()).toMatchObject({ acting: { figure: "Center", forced: true }, waiting: ["Near", "Edge"] });
  expect(targetsOf(game.undo())).toEqual([]);
});

test("it is one weapon, the first, even when its target has left", () => {
  const game = start({ weapons: 2 }).aim("Mage", "Center");
  game.send({ do: "upkeep", deleted: ["Center"] });
  expect(game.view().acting).toMatchObject({ figure: "Mage", aimsLeft: 1 });
  expect(targetsOf(game.aim("Mage", "Far"))).toEqual(["Near", "Edge", "Far"]);
});

test("with a peek each of its tiles is turned", () => {
  const game = start({}, { preview: "peek" }).aim("Mage", "Center").choose();
  expect(game.figure("Mage").aims.map(({ previewed }) => previewed)).toEqual([true, true, true]);
});

function replayed(area, aims) {
  const steps = [
    { do: "initiative", tiles: { gray: "6-5", white: "2-1" } },
    { do: "act", figure: "Mage", aims },
    { do: "act", figure: "D", aims: [{ target: "Mage" }] },
    { do: "act", figure: "E" },
    { do: "reveal", tiles: { Mage: ["1-0", "6-5"], D: ["2-3"], E: ["1-1"] } },
  ];
  const figures = [{ id: "Mage", side: "gray", area }, ...["D", "E"].map((id) => ({ id, side: "white" }))];
  return [...skirmish.replay({ sides: ["gray", "white"], figures, steps })].at(-1).state;
}

test("each aim has its own tile, and only that of the first defends", () => {
  const { figures } = replayed(2, [{ target: "D" }, { target: "E", caught: true }]);
  expect(figures.map(({ result }) => result)).toEqual(["killed", "unhurt", "killed"]);
});

test("a record cannot catch a figure with no area, nor one figure twice", () => {
  const refusal = expect.objectContaining({ refused: "DOMINOES.skirmish.refusal.noWeaponLeft" });
  expect(() => replayed(0, [{ target: "D" }, { target: "E", caught: true }])).toThrow(refusal);
  expect(() => replayed(2, [{ target: "D" }, { target: "D", caught: true }])).toThrow(refusal);
});

test("the opponent lays it on the crowd", async () => {
  const foes = { Lone: {}, Near: {}, Center: {}, Edge: {} };
  const game = startSkirmish({ gray: { Mage: { area: 1, move: 0 } }, white: foes });
  const spaces = { Mage: 0, Lone: 4, Near: 8, Center: 9, Edge: 10 };
  const base = (x) => ({ x: x * 100 + 50, y: 50, width: 100, height: 100, rotation: 0, round: true });
  const field = {
    bounds: { x: 0, y: 0, width: 1200, height: 300 },
    ruler: rulerOf({ type: "square", size: 100, distance: 1, units: "in" }),
    terrain: { walls: [], screens: [], areas: [] },
    bases: Object.fromEntries(Object.entries(spaces).map(([id, x]) => [id, base(x)])),
  };
  expect(await opponent(game.view("gray"), field, seeded(1))).toMatchObject({ do: "aim", target: "Center" });
});

test("a force list gives it, and with no map it catches one more", () => {
  const losses = (area) => {
    const list = `name,side,count,weapons,attack,area\nMage,A,1,1,20,${area}\nCart,B,5,0,0,`;
    const options = { ...PRESETS.asWritten, turnLimit: 1 };
    const games = forecast(skirmishSetup(readForces(list, SKIRMISH_LIST).rows, options), seeded(1), 20);
    let step = games.next();
    while (!step.done) step = games.next();
    return step.value.sides[1].losses.mean;
  };
  expect([losses(""), losses("10")]).toEqual([1, 2]);
});
