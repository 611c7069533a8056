import { describe, expect, it } from "vitest";
import { field } from "../../../../tests/rules/maneuvers.ts";
import { gm } from "../../../../tests/rules/orders.ts";
import { corners, distance, within } from "../../geometry/base.ts";
import { blocked } from "../../geometry/walls.ts";
import { below, pickOne, seeded } from "../../random.ts";
import { SHARE_OF_MOVE, STANDARD_CHART } from "../chart.ts";
import { needsSurvey } from "../survey.ts";
import { frameOf } from "./body.ts";
import { maneuverOf } from "./kinds.ts";

const HEX = 2 / Math.sqrt(3);
const SCENES = {
  gridless: { grid: { type: "none", size: 50, distance: 1 }, base: { width: 2, height: 1 }, turn: 15 },
  square: { grid: { type: "square", size: 100, distance: 2 }, base: { width: 2, height: 2 }, turn: 90 },
  hex: {
    grid: { type: "hex-odd-rows", size: 70, distance: 1 },
    base: { width: 1, height: HEX, round: true },
    turn: 60,
  },
};
const TACTICS = ["schiltron", "testudo"];
/** Every action, and more of those that are most often refused. */
const ACTIONS = [
  ...STANDARD_CHART.actions.map(({ id }) => id),
  "charge",
  "charge",
  "wheel",
  "wheel",
  "turn-and-move",
].flatMap((id) => STANDARD_CHART.actions.filter((action) => action.id === id));
/** These lay the bases out anew, or line them up, for nothing. */
const RELAID = ["charge", "reform", "line", "column"];

/** Two ranks of friends flank to flank, with enemies scattered before them, a wall and a marsh. */
function crowdedField({ grid, base, turn }, random) {
  const pixels = grid.size / grid.distance;
  const units = {};
  for (let index = 0; index < 6; index++) {
    const profile = { move: 3 + below(6, random), range: 6, tactics: TACTICS, class: "superior" };
    const place = { x: 3 + (index % 3) * 2 * base.width, y: index < 3 ? 6 : 3.5 };
    units[`red${index}-`] = { ...base, ...place, bases: 2, profile };
  }
  for (let index = 0; index < 3; index++) {
    const place = { x: 3 + index * 5, y: 9.2 + random(), rotation: below(24, random) * turn };
    units[`blue${index}-`] = { ...base, ...place, side: "blue", bases: 1 + below(2, random) };
  }
  const walls = [{ a: { x: 14 * pixels, y: 0 }, b: { x: 15 * pixels, y: 7 * pixels } }];
  const shapes = [{ type: "ellipse", x: 6 * pixels, y: 8 * pixels, radiusX: 3 * pixels, radiusY: pixels }];
  const terrain = { walls, areas: [{ id: "marsh", kind: "rough", shapes }] };
  return { game: field(units, { grid: { ...grid, units: "in" }, terrain }), walls, pixels };
}

/** By another measure than the planner's: bases that are trimmed by the slack of whole pixels must not even touch. */
function overlapping(bases, pixels) {
  const trimmed = bases.map((base) => {
    const size = base.round ? { height: base.width - 3 / pixels } : { height: base.height - 3 / pixels };
    return { ...base, width: base.width - 3 / pixels, ...size };
  });
  return trimmed.flatMap((one, index) =>
    trimmed.slice(0, index).flatMap((other) => (within(one, other, 0) ? `${one.id} on ${other.id}` : [])),
  );
}

function inAnyOrder(items, random) {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
}

function randomManeuver(game, action, random) {
  const reds = game.state.units.filter(({ side }) => side === "red").map(({ id }) => id);
  const chargers = action.id === "charge" ? reds.filter((id) => !game.plan(id, action.id).refused) : [];
  if (chargers.length) return { ids: chargers.slice(0, 1 + below(2, random)), wish: {} };
  const first = below(reds.length, random);
  const ids = reds.slice(first, first + pickOne([1, 1, 2, 3], random));
  const { x, y } = game.bases(ids[0])[0];
  const goal = { x: x + (random() - 0.5) * 16, y: y + (random() - 0.4) * 16 };
  const wish = pickOne([{}, { goal }, { goal }, { angle: (random() - 0.5) * 200 }], random);
  return { ids, wish };
}

describe.each(Object.entries(SCENES))("maneuvers on a %s scene", (_name, scene) => {
  it("keep within the allowance and the map, cross no wall, never overlap, and are undone exactly", () => {
    const moved = new Set();
    for (let seed = 1; seed <= 5; seed++) {
      const random = seeded(seed);
      const { game, walls, pixels } = crowdedField(scene, random);
      const inPixels = ({ x, y }) => ({ x: x * pixels, y: y * pixels });
      for (const action of inAnyOrder(ACTIONS, random)) {
        const { ids, wish } = randomManeuver(game, action, random);
        const about = `seed ${seed}, ${action.id}`;
        const before = game.world.bases;
        const starts = ids.map((id) => game.bases(id));
        const rolls = ids.map(() => 1 + below(85, random));
        if (typeof game.make(ids, action.id, wish, rolls) === "string") continue;

        const bases = [...game.world.bases.values()];
        const isOffMap = (base) => corners(base).some(({ x, y }) => Math.min(x, y) < -3 / pixels);
        expect(overlapping(bases, pixels), about).toEqual([]);
        expect(bases.filter(isOffMap), about).toEqual([]);
        expect(needsSurvey(game.state, game.world), about).toBe(false);
        for (const [index, id] of ids.entries()) {
          const [from, to] = [frameOf(starts[index]), frameOf(game.bases(id))];
          const { shape } = maneuverOf(action);
          const free = RELAID.includes(shape) ? Math.hypot(from.width, from.height) : 0;
          const allowance = game.unit(id).move * SHARE_OF_MOVE[action.move];
          if (distance(from, to) > 0.1) moved.add(shape);
          expect(distance(from, to), about).toBeLessThanOrEqual(allowance + free + 3 / pixels);
          if (!["wheel", "turn"].includes(shape)) {
            expect(blocked(inPixels(from), inPixels(to), walls), about).toBe(false);
          }
        }

        const isKept = random() < 0.7;
        if (isKept) {
          game.send(gm, { do: "bound", bound: game.state.bound, side: "red" }, [100]);
          continue;
        }
        game.undo();
        expect(game.world.bases, about).toEqual(before);
      }
    }
    // A run in which nearly everything was refused would show nothing.
    expect([...moved]).toEqual(expect.arrayContaining(["ahead", "wheel", "charge"]));
    expect(moved.size).toBeGreaterThanOrEqual(8);
  });
});
