import { expect, test } from "vitest";
import { FORCES, wins } from "../../../tests/opponent/match.ts";
import { startSkirmish } from "../../../tests/rules/skirmish.ts";
import { directDistance, gap } from "../geometry/base.ts";
import { blocked } from "../geometry/walls.ts";
import { opponent } from "./opponent.ts";
import { PRESETS } from "./options.ts";

// `npm run -s opponent` plays the full 2,000 games.
test.each(Object.keys(FORCES))("it beats random fire in most games with %s figures", (name) => {
  expect(wins(FORCES[name], 50)).toBeGreaterThanOrEqual(33);
});

test("with a hand of tiles it beats random choices nearly always", () => {
  expect(wins(FORCES.plain.slice(0, 4), 20, { ...PRESETS.asWritten, preview: "hand" })).toBeGreaterThan(16);
});

test("after a peek it points the high end at its target, unless it is under heavy fire itself", () => {
  const options = { preview: "peek", tiles: ["6-2", "6-3", "5-3"] };
  const chosen = (game, side) => opponent(game.view(side), side, null).command.tile;
  const game = startSkirmish({ gray: { A: {} }, white: { E: { defense: -1 } } }, { options });
  expect(chosen(game.aim("A", "E"), "gray")).toMatch(/-[56]$/);
  const forces = { gray: { A: { weapons: 2 }, B: { defense: 9 } }, white: { E: {} } };
  const pressed = startSkirmish(forces, { options }).aim("A", "E").choose().aim("A", "E").choose();
  expect(chosen(pressed.aim("E", "B"), "white")).toMatch(/^[56]-/);
});

test("it leaves alone a target that it cannot hurt, and says nothing out of turn", () => {
  const game = startSkirmish({ gray: { A: {} }, white: { D: { hits: 2 }, E: {}, F: { defense: 9 } } });
  expect(opponent(game.view("gray"), "gray", null).command).toMatchObject({ do: "aim", target: "E" });
  expect(opponent(game.view("white"), "white", null)).toBeNull();
});

/** Lets the module run A against an E that stands still, until it aims. */
function hunt(profile, walls, elevation = 0) {
  const base = (x, y) => ({ x, y, width: 100, height: 100, rotation: 0, round: true });
  const bases = new Map([
    ["A", base(150, 150)],
    ["E", { ...base(1850, 150), elevation }],
  ]);
  const measure = (one, other) => {
    const [from, to] = [bases.get(one), bases.get(other)];
    return { distance: directDistance(from, to) / 20, contact: gap(from, to) < 1, blocked: blocked(from, to, walls) };
  };
  const solid = walls.map(({ a, b }) => ({ a, b }));
  const field = {
    bases,
    walls: solid,
    screens: walls,
    scale: 20,
    bounds: { x: 0, y: 0, width: 2000, height: 1500 },
    measure,
  };
  const game = startSkirmish({ gray: { A: profile }, white: { E: {} } }, { options: { strict: true }, measure });
  while (game.view().turn < 10) {
    const { next, side } = game.view();
    const { command, path = [] } = opponent(game.view("gray"), "gray", field) ?? {};
    path.slice(1).forEach((point, index) => expect(blocked(path[index], point, solid)).toBe(false));
    if (path.length) bases.set("A", { ...bases.get("A"), ...path.at(-1) });
    game.send(next ? { do: next } : side === "gray" ? command : { do: "finish", figure: "E" });
    if (command?.do === "aim") return { turn: game.view().turn, ...game.figure("A").aims[0] };
  }
  return null;
}

const wall = (from, to) => ({ a: { x: 1000, y: from }, b: { x: 1000, y: to } });

test("it closes to range by legal moves, round a wall and through an open door", () => {
  expect(hunt({ move: 30, range: 30 }, [])).toMatchObject({ turn: 2, melee: false });
  expect(hunt({ move: 30, range: 30 }, [wall(0, 1100), wall(1300, 1500)])).toMatchObject({ turn: 4, melee: false });
  expect(hunt({ move: 30, range: 30 }, [wall(0, 1500)])).toBeNull();
});

test("with no range it closes to base contact", () => {
  expect(hunt({ move: 30, range: 0 }, [])).toMatchObject({ turn: 3, melee: true });
});

test("it comes nearer to an enemy that is overhead, without losing a turn on the way", () => {
  expect(hunt({ move: 40, range: 30 }, [], 560)).toMatchObject({ turn: 2, melee: false });
});

test("it fires through a window once it stands at it", () => {
  expect(hunt({ move: 30, range: 60 }, [{ ...wall(0, 1500), openWithin: 120 }])).toMatchObject({ melee: false });
});

test("it plays whole turns with hidden figures on both sides, and aims at none of them", () => {
  const forces = { gray: { A: {}, Scout: { hidden: true } }, white: { E: {}, Sniper: { hidden: true } } };
  const game = startSkirmish(forces, { options: { preview: "peek" } });
  const aims = [];
  while (game.view().turn < 4 && !game.view().ending) {
    const { next, side } = game.view();
    const command = next ? { do: next } : opponent(game.view(side), side, null).command;
    game.send(command, next ? "gm" : side);
    if (command.do === "aim") aims.push(command);
  }
  expect(aims.map(({ figure }) => figure)).toEqual(expect.arrayContaining(["Scout", "Sniper"]));
  expect(aims.filter(({ target }) => target !== "A" && target !== "E")).toEqual([]);
});
