import { expect, test } from "vitest";
import { FORCES, wins } from "../../../tests/opponent/match.ts";
import { startSkirmish } from "../../../tests/rules/skirmish.ts";
import { measure as measureBases } from "../geometry/measure.ts";
import { rulerOf } from "../geometry/ruler.ts";
import { blocked } from "../geometry/walls.ts";
import { legalCommands } from "./legal.ts";
import { opponent } from "./opponent.ts";
import { PRESETS } from "./options.ts";

// `npm run -s opponent` plays thousands of games.
test.each(Object.keys(FORCES))("it beats random fire in most games with %s figures", async (name) => {
  expect(await wins(FORCES[name], 50)).toBeGreaterThanOrEqual(33);
});

test("with a hand of tiles it beats random choices nearly always", async () => {
  expect(await wins(FORCES.plain.slice(0, 4), 20, { ...PRESETS.asWritten, preview: "hand" })).toBeGreaterThan(16);
});

test("after a peek it points the high end at its target, unless it is under heavy fire itself", async () => {
  const options = { preview: "peek", tiles: ["6-2", "6-3", "5-3"] };
  const chosen = async (game, side) => (await opponent(game.view(side), null)).tile;
  const game = startSkirmish({ gray: { A: {} }, white: { E: { defense: -1 } } }, { options });
  expect(await chosen(game.aim("A", "E"), "gray")).toMatch(/-[56]$/);
  const forces = { gray: { A: { weapons: 2 }, B: { defense: 9 } }, white: { E: {} } };
  const pressed = startSkirmish(forces, { options }).aim("A", "E").choose().aim("A", "E").choose();
  expect(await chosen(pressed.aim("E", "B"), "white")).toMatch(/^[56]-/);
});

test("it leaves alone a target that it cannot hurt, and says nothing out of turn", async () => {
  const game = startSkirmish({ gray: { A: {} }, white: { D: { hits: 2 }, E: {}, F: { defense: 9 } } });
  expect(await opponent(game.view("gray"), null)).toMatchObject({ do: "aim", target: "E" });
  expect(legalCommands(game.view("white"))).toEqual([]);
  await expect(opponent(game.view("white"), null)).rejects.toThrow(/nothing is asked/);
});

/** Lets the module run A against an E that stands still, until it aims. */
async function hunt(profile, walls, elevation = 0) {
  const base = (x, y) => ({ x, y, width: 100, height: 100, rotation: 0, round: true });
  const bases = { A: base(150, 150), E: { ...base(1850, 150), elevation } };
  const solid = walls.map(({ a, b }) => ({ a, b }));
  const terrain = { walls: solid, screens: walls, areas: [] };
  const ruler = rulerOf({ type: "none", size: 100, distance: 5 });
  const field = { bases, terrain, ruler, bounds: { x: 0, y: 0, width: 2000, height: 1500 } };
  const measure = (one, other) => measureBases(bases[one], bases[other], ruler, terrain);
  const game = startSkirmish({ gray: { A: profile }, white: { E: {} } }, { options: { strict: true }, measure });
  while (game.view().turn < 10) {
    if (game.view().side === "white") {
      game.finish("E");
      continue;
    }
    const command = await opponent(game.view("gray"), field);
    const { path = [] } = command;
    path.slice(1).forEach((point, index) => expect(blocked(path[index], point, solid)).toBe(false));
    bases.A = { ...bases.A, ...path.at(-1) };
    game.send(command, "gray");
    if (command.do === "aim") return { turn: game.view().turn, ...game.figure("A").aims[0] };
  }
  return null;
}

const wall = (from, to) => ({ a: { x: 1000, y: from }, b: { x: 1000, y: to } });

test("it closes to range by legal moves, round a wall and through an open door", async () => {
  expect(await hunt({ move: 30, range: 30 }, [])).toMatchObject({ turn: 2, melee: false });
  expect(await hunt({ move: 30, range: 30 }, [wall(0, 1100), wall(1300, 1500)])).toMatchObject({
    turn: 4,
    melee: false,
  });
  expect(await hunt({ move: 30, range: 30 }, [wall(0, 1500)])).toBeNull();
});

test("with no range it closes to base contact", async () => {
  expect(await hunt({ move: 30, range: 0 }, [])).toMatchObject({ turn: 3, melee: true });
});

test("it comes nearer to an enemy that is overhead, without losing a turn on the way", async () => {
  expect(await hunt({ move: 40, range: 30 }, [], 560)).toMatchObject({ turn: 2, melee: false });
});

test("it fires through a window once it stands at it", async () => {
  expect(await hunt({ move: 30, range: 60 }, [{ ...wall(0, 1500), openWithin: 120 }])).toMatchObject({ melee: false });
});

test("it plays whole turns with hidden figures on both sides, and aims at none of them", async () => {
  const forces = { gray: { A: {}, Scout: { hidden: true } }, white: { E: {}, Sniper: { hidden: true } } };
  const game = startSkirmish(forces, { options: { preview: "peek" } });
  const aims = [];
  while (game.view().turn < 4 && !game.view().ending) {
    const { next, side } = game.view();
    const command = next ? { do: next } : await opponent(game.view(side), null);
    game.send(command, next ? "gm" : side);
    if (command.do === "aim") aims.push(command);
  }
  expect(aims.map(({ figure }) => figure)).toEqual(expect.arrayContaining(["Scout", "Sniper"]));
  expect(aims.filter(({ target }) => target !== "A" && target !== "E")).toEqual([]);
});
